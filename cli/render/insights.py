"""Insights, and what matters in a game, as tables with small charts."""

from collections.abc import Callable, Sequence
from itertools import groupby
from operator import attrgetter

from gurka.cli.output import can_show, print_table, say
from gurka.domain.wording import counted
from gurka.service.insights.asking import is_pooled
from gurka.service.insights.axis import positions
from gurka.service.insights.fair_cards import in_figures
from gurka.service.insights.fairness import Fairness
from gurka.service.insights.highlights import Highlights
from gurka.service.insights.insight import Insight
from gurka.service.insights.insight_row import InsightRow
from gurka.service.insights.measures import MEASURES, interval, samples_of, shown
from gurka.service.insights.scale import Scale
from gurka.service.insights.split import Split

_WIDTH = 25


def print_insight(found: Insight) -> None:
    measure, scale = found.measure, found.measure.scale
    by = "" if found.by is Split.NOTHING else f", by {found.by.replace('-', ' ')}"
    for game, own in groupby(found.rows, key=attrgetter("game")):
        rows = list(own)
        say(f"{measure.title}{by}: {found.player or 'the club'} at {game}", style="bold")
        place = positions(rows, scale)
        cells = (
            [
                row.label,
                samples_of(row.samples, measure, is_pooled(found, row)),
                shown(row.value, scale),
                interval(row.low, row.high, scale),
                _whisker(row, place),
            ]
            for row in rows
        )
        print_table(["", "Samples", "Value", "95% interval", ""], cells, "lrrrl", spare=True)
        say()


def print_highlights(found: Highlights, pooled: bool = False) -> None:
    figures = [
        [
            one.title,
            shown(one.value, one.scale),
            interval(one.low, one.high, one.scale),
            samples_of(one.samples, MEASURES[one.measure], pooled),
        ]
        for one in found.figures
    ]
    say()
    print_table(["", "Value", "95% interval", "Samples"], figures, "lrrr")
    if found.lines:
        say()
        lines = (
            [
                line.title,
                f"{line.rounds:,}",
                shown(line.share, Scale.SHARE),
                shown(line.points, Scale.MEAN),
            ]
            for line in found.lines
        )
        print_table(["Scoring", "Times", "Share", "Points a round"], lines, "lrrr")
    if found.cards:
        say()
        print_fairness(found.cards)


def print_fairness(rows: Sequence[Fairness]) -> None:
    """One player's, in one game."""
    heading = f"{rows[0].player}'s cards, {counted(rows[0].hands, 'hand')}"
    cells = ([row.title, *in_figures(row), row.verdict] for row in rows)
    print_table([heading, "Got", "Fair (19 times in 20)", ""], cells, "lrrl")


def _whisker(row: InsightRow, place: Callable[[float], float]) -> str:
    line, dot = "─●" if can_show("─●") else "-o"
    ends = (row.value if end is None else end for end in (row.low, row.value, row.high))
    low, middle, high = (round(place(end) * (_WIDTH - 1)) for end in ends)
    return " " * low + line * (middle - low) + dot + line * (high - middle)
