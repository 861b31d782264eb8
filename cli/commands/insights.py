from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import Annotated

import typer

from gurka.cli.flags import Csv, Json, at_most_one
from gurka.cli.injection import with_stats
from gurka.cli.output import hint, print_csv, print_json_list, print_records, print_table, say
from gurka.cli.render.insights import print_fairness, print_insight
from gurka.domain.wording import listed
from gurka.service.insights.asking import insight, measures_on_offer, why_empty
from gurka.service.insights.fair_cards import ABOUT_FAIRNESS, NO_DEALS, fair_cards
from gurka.service.insights.fairness import Fairness
from gurka.service.insights.insight_row import InsightRow
from gurka.service.insights.measure import Measure
from gurka.service.insights.split import Split
from gurka.service.matches.selection import Selection
from gurka.service.stats.stats import Stats

Bots = Annotated[bool, typer.Option("--bots", help="Count bots' seats too.")]
Running = Annotated[
    bool, typer.Option("--running", help="Count the finished rounds of running matches too.")
]


@with_stats
def insights(
    stats: Stats,
    asked: Selection,
    measure: Annotated[str | None, typer.Argument(help="Leave it out to list them.")] = None,
    by: Annotated[
        str, typer.Option(metavar="SPLIT", help=f"What to split it by: {listed(Split, 'or')}.")
    ] = "player",
    bots: Bots = False,
    running: Running = False,
    json: Json = False,
    csv: Csv = False,
) -> None:
    """A measure of play with its 95% interval, for the first --player or else for the club.

    \b
      gurka insights --game spades
      gurka insights bids-made --by bid --player Ann
      gurka insights line:moon --game hearts --csv
    """
    at_most_one(json=json, csv=csv)
    if measure is None:
        return _print_offer(measures_on_offer(stats, asked), json, csv)
    found = insight(stats, measure, by, asked, bots, running)
    if print_records(found.rows, InsightRow, json, csv):
        return
    print_insight(found)
    if not found.rows:
        hint(f"{why_empty(found)} `gurka insights` lists what these matches have.")


@with_stats
def cards(
    stats: Stats,
    asked: Selection,
    bots: Bots = False,
    running: Running = False,
    json: Json = False,
    csv: Csv = False,
) -> None:
    """Each player's cards, against what a fair shuffle gives.

    \b
      gurka stats cards
      gurka stats cards --player Ann --game spades
    """
    at_most_one(json=json, csv=csv)
    rows = fair_cards(stats, asked, bots, running)
    if print_records(rows, Fairness, json, csv):
        return
    for game, of_game in groupby(rows, key=attrgetter("game")):
        say(game, style="bold")
        for _, own in groupby(of_game, key=attrgetter("player")):
            print_fairness(list(own))
            say()
    say(ABOUT_FAIRNESS if rows else NO_DEALS, style="dim")


def _print_offer(measures: Sequence[Measure], json: bool, csv: bool) -> None:
    rows = [(measure.key, measure.title) for measure in measures]
    if json:
        return print_json_list({"measure": key, "title": title} for key, title in rows)
    if csv:
        return print_csv([("measure", "title"), *rows])
    print_table(["Measure", ""], rows)
    say(f"Split one with --by {listed(Split, 'or')}.", style="dim")
