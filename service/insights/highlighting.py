"""What matters in a game. It follows from the samples that its rounds gave, never from its key."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from gurka.domain.cards.legend import Legend
from gurka.events.projection.sums import BARE, LAST, LINE, POINTS, TRICKS
from gurka.service.insights.fair_cards import compared
from gurka.service.insights.highlight import Highlight
from gurka.service.insights.highlights import Highlights
from gurka.service.insights.intervals import estimate
from gurka.service.insights.line_figure import LineFigure
from gurka.service.insights.line_names import line_name
from gurka.service.insights.measures import MEASURES, line_kinds
from gurka.service.insights.scope import deck_of, names_of, scope
from gurka.service.insights.total import Total
from gurka.service.matches.selection import Selection
from gurka.service.stats.stats import Stats

_SHOWN = ("bids-made", "last-card", "tricks", "points", "thinking")


def highlights(stats: Stats, asked: Selection, everyone: bool = False) -> list[Highlights]:
    """By game: of the first player asked for, or of every seat in those matches."""
    if not stats.sums.is_filled():
        return []
    wanted, _ = scope(stats, asked, bots=True)
    games = defaultdict[str, dict[str, Total]](dict)
    for (game, key), total in stats.sums.by_measure(wanted, everyone).items():
        games[game][key] = total
    names = names_of(stats.matches.roster, () if everyone else wanted.players[:1]).values()
    found = []
    for game, totals in sorted(games.items()):
        deck = deck_of(stats.matches, game)
        cards = [row for name in names for row in compared(game, name, totals, deck)]
        found.append(Highlights(game, list(_figures(totals)), list(_lines(totals, deck)), cards))
    return found


def _figures(totals: Mapping[str, Total]) -> Iterator[Highlight]:
    for measure in map(MEASURES.__getitem__, _SHOWN):
        beside_the_point = measure.stored == TRICKS and LAST in totals
        if (total := totals.get(measure.stored or "")) and not beside_the_point:
            about = (measure.key, measure.title, measure.scale, total.samples)
            yield Highlight(*about, *estimate(total, measure))


def _lines(totals: Mapping[str, Total], deck: Legend) -> Iterator[LineFigure]:
    for kind in line_kinds(totals):
        had, rounds = (
            totals[LINE + kind],
            totals[POINTS].samples - totals.get(BARE, Total()).samples,
        )
        title = line_name(deck.style, kind)
        yield LineFigure(kind, title, had.samples, had.samples / rounds, had.total / rounds)
