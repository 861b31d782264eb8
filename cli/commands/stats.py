from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import Annotated

import typer
from msgspec.structs import asdict, replace

from gurka.cli.flags import Csv, Json, at_most_one
from gurka.cli.injection import with_stats
from gurka.cli.output import print_csv, print_json, print_records, print_table, say
from gurka.cli.render.charts import bar, print_line_chart
from gurka.cli.render.insights import print_highlights
from gurka.cli.render.sheet import result_text
from gurka.domain.wording import counted
from gurka.service.insights.highlighting import highlights
from gurka.service.matches.selection import Selection
from gurka.service.stats.comparing import game_report, head_to_head
from gurka.service.stats.rivalry import Rivalry
from gurka.service.stats.standing import Standing
from gurka.service.stats.standings import ESTABLISHED, profile, standings
from gurka.service.stats.stats import Stats

Name = Annotated[str, typer.Argument(metavar="NAME")]
Bots = Annotated[bool, typer.Option("--bots", help="Give bots rows, and rate matches with bots.")]
_NOTHING = "No finished matches to count. Simulated ones count with --origin simulated."


@with_stats
def leaderboard(
    stats: Stats,
    asked: Selection,
    min_matches: Annotated[int, typer.Option(min=0, help="Only those with this many.")] = 1,
    bots: Bots = False,
    json: Json = False,
    csv: Csv = False,
) -> None:
    """The leaderboard of each game, over finished matches.

    \b
      gurka stats
      gurka stats --tag 2026 --min-matches 5
      gurka stats --origin simulated
    """
    at_most_one(json=json, csv=csv)
    rows = standings(stats, asked, bots, min_matches)
    if print_records(rows, Standing, json, csv):
        return
    for key, own in groupby(rows, key=attrgetter("game")):
        say(key, style="bold")
        _print_standings(list(own))
        say()
    if not rows:
        say(_NOTHING)
    if rated := [row for row in rows if row.rating is not None]:
        say("Ranked by the cautious rating, which is the rating less its uncertainty.", style="dim")
    if any(row.provisional for row in rated):
        words = f"under {ESTABLISHED} rated matches, and so ranked after the established"
        say(f"? is provisional: {words}.", style="dim")


@with_stats
def player(
    stats: Stats,
    name: Name,
    asked: Selection,
    bots: Bots = False,
    json: Json = False,
    csv: Csv = False,
) -> None:
    """One player's record, rating over time, what matters in each game, and latest matches.

    \b
      gurka stats player Ann
    """
    at_most_one(json=json, csv=csv)
    page = profile(stats, name, asked, bots)
    if print_records(page.games, Standing, False, csv):
        return
    matters = highlights(stats, replace(asked, players=(name,)))
    if json:
        return print_json(asdict(page) | {"highlights": matters})
    for row in page.games:
        say(f"{page.player} at {row.game}", style="bold")
        _print_standings([row])
        tricks = (
            f", {counted(row.tricks, 'trick')}" if row.tricks else ""
        )  # 0 if never written down
        runs = (
            f"{counted(row.best_streak, 'win')} and {counted(row.worst_streak, 'loss', 'losses')}"
        )
        say(f"{counted(row.rounds, 'round')}{tricks}. Longest runs: {runs}.")
        steps = page.history[row.game]
        ratings = [step.rating for step in steps if step.rating is not None]
        if len(steps) > 1:
            say("Rating" if len(ratings) > 1 else "Wins less losses", style="dim")
            values = ratings if len(ratings) > 1 else [step.wins - step.losses for step in steps]
            print_line_chart(values, steps[0].day, steps[-1].day)
        for found in matters:
            if found.game == row.game:
                print_highlights(found)
        say()
    latest = [
        [
            m.id[:8],
            m.played_on,
            m.game,
            m.places[m.players.index(page.player)],
            result_text(m),
        ]
        for m in page.recent
    ]
    print_table(["Match", "Played", "Game", "Place", "Scores"], latest) if latest else say(_NOTHING)


@with_stats
def versus(
    stats: Stats,
    one: Name,
    other: Annotated[str, typer.Argument(metavar="OTHER")],
    asked: Selection,
    json: Json = False,
    csv: Csv = False,
) -> None:
    """Two players head to head, over the matches that they shared.

    \b
      gurka stats versus Ann Bo
    """
    at_most_one(json=json, csv=csv)
    rows = head_to_head(stats, one, other, asked)
    if print_records(rows, Rivalry, json, csv):
        return
    for row in rows:
        say(f"{row.game}: {counted(row.matches, 'match', 'matches')} together", style="bold")
        cells = [
            [n, a, w, bar(a, max(row.ahead))]
            for n, a, w in zip(row.players, row.ahead, row.wins, strict=True)
        ]
        if row.matches > row.as_partners:
            print_table(
                ["Player", "Placed ahead", "Won", ""], [*cells, ["Level", row.level, None, ""]]
            )
        if row.as_partners:
            say(f"As partners they won {row.wins_as_partners} of {row.as_partners}.")
    if not rows:
        say("They have no finished match in common.")


@with_stats
def game(
    stats: Stats,
    key: Annotated[str, typer.Argument(metavar="GAME")],
    asked: Selection,
    json: Json = False,
    csv: Csv = False,
) -> None:
    """How long a game's matches run, which seat wins, and how its rounds are scored.

    \b
      gurka stats game cucumber --origin simulated
    """
    at_most_one(json=json, csv=csv)
    report = game_report(stats, key, asked)
    matters = [] if csv else highlights(stats, replace(asked, game=key), everyone=True)
    if json:
        return print_json(asdict(report) | {"highlights": matters})
    tables = {"lengths": report.lengths, "seats": report.seats, "last_cards": report.last_cards}
    if csv:
        columns = list(
            dict.fromkeys(key for rows in tables.values() for row in rows for key in row)
        )
        cells = ([name, *map(row.get, columns)] for name, rows in tables.items() for row in rows)
        return print_csv([["table", *columns], *cells])
    if not report.matches:
        return say(_NOTHING)
    length = f", of {report.average_rounds:.1f} rounds on average" if report.average_rounds else ""
    say(f"{report.game}: {counted(report.matches, 'match', 'matches')}{length}", style="bold")
    _print_counts(
        ["Rounds", "Matches"], [(r["matches"], [r["rounds"], r["matches"]]) for r in report.lengths]
    )
    seats = [
        (
            r["share"],
            [
                r["players"],
                r["seat"],
                r["matches"],
                f"{r['share']:.0%} ±{r['margin']:.0%}",
                f"{r['average_place']:.2f}",
            ],
        )
        for r in report.seats
    ]
    _print_counts(["Players", "Seat", "Matches", "Wins", "Avg place"], seats)
    cards = [
        (r["times"], [r["rank"], r["times"], f"{r['share']:.1%}", f"{r['average_points']:.2f}"])
        for r in report.last_cards
    ]
    for found in matters:
        print_highlights(found, pooled=True)
        if any(figure.measure == "last-card" for figure in found.figures):
            _print_counts(["Last card", "Times", "Share", "Avg points"], cards)


def _print_counts(headings: list[str], rows: Sequence[tuple[float, list[object]]]) -> None:
    if rows:
        say()
        most = max(size for size, _ in rows)
        print_table(
            [*headings, ""], ([*row, bar(size, most)] for size, row in rows), "r" * len(headings)
        )


def _print_standings(rows: Sequence[Standing]) -> None:
    headings = [
        "#",
        "Player",
        "Cautious",
        "Rating",
        "Played",
        "Won",
        "Lost",
        "Place",
        "Pts/round",
        "Streak",
        "Win rate",
    ]
    cells = (
        [
            row.rank,
            row.player,
            ""
            if row.rating is None
            else f"{row.cautious_rating:.1f}{'?' if row.provisional else ''}",
            "" if row.rating is None else f"{row.rating:.1f} ±{row.uncertainty:.1f}",
            row.matches,
            row.wins,
            row.losses,
            f"{row.average_place:.2f}",
            "" if row.points_per_round is None else f"{row.points_per_round:.2f}",
            f"{'W' if row.streak > 0 else 'L'}{abs(row.streak)}" if row.streak else "",
            bar(row.wins / row.matches, 2),
        ]
        for row in rows
    )
    print_table(headings, cells, "rlrrrrrrrrl", spare=True)
