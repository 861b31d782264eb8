"""A league by the club's own scheme, and the schemes that are saved with seasons."""

from typing import Annotated

import typer

from gurka.cli.commands.stats import Name
from gurka.cli.flags import By, Csv, Json, at_most_one
from gurka.cli.injection import with_matches, with_stats
from gurka.cli.me import my_name
from gurka.cli.output import hint, print_csv, print_json, print_records, print_table, say, warn
from gurka.domain.wording import quoted
from gurka.service.matches.matches import Matches
from gurka.service.matches.selection import Selection
from gurka.service.seasons import leagues
from gurka.service.seasons.amounts import shown_points
from gurka.service.seasons.league import League
from gurka.service.seasons.league_result import LeagueResult
from gurka.service.seasons.league_row import LeagueRow
from gurka.service.seasons.saving import (
    has_matches,
    remove_scheme,
    save_scheme,
    saved_scheme,
    saved_schemes,
)
from gurka.service.seasons.wording import place_words, scheme_doubts
from gurka.service.seasons.written_scheme import WrittenScheme
from gurka.service.stats.stats import Stats

Bots = Annotated[bool, typer.Option("--bots", help="Give bots rows too.")]
Tag = Annotated[str, typer.Argument(metavar="TAG", help="The season.")]
_JSON_KEYS = ("rank", "player", "points", "matches")
_DEFAULT = (
    "No scheme is given or saved, so the points are the default ones. "
    "Choose your own with --points 5,3,1, and keep them with `gurka league save`."
)


@with_stats
def league(
    stats: Stats,
    asked: Selection,
    written: WrittenScheme,
    bots: Bots = False,
    json: Json = False,
    csv: Csv = False,
) -> None:
    """A league table by the club's own scheme, over finished matches.

    Ties share the points of their places. Without --points it follows the scheme that is saved
    for --tag, or else gives 3,2,1. --json has rank, player, points and matches, and --csv also
    what the points are made of.

    \b
      gurka league --points 5,3,1 --best 10
      gurka league --points 5,3,1 --points 5=6,4,2,1 --attendance 1
      gurka league --tag 2026
    """
    at_most_one(json=json, csv=csv)
    table = leagues.league(stats, asked, written, bots)
    if json:
        print_json([{key: getattr(row, key) for key in _JSON_KEYS} for row in table.rows])
    elif not print_records(table.rows, LeagueRow, False, csv):
        _print_league(table)
    warn_about(table)


@with_stats
def player(
    stats: Stats,
    name: Name,
    asked: Selection,
    written: WrittenScheme,
    bots: Bots = False,
    json: Json = False,
    csv: Csv = False,
) -> None:
    """How one player's points add up: which results count, and which are dropped.

    \b
      gurka league player Ann --tag 2026
    """
    at_most_one(json=json, csv=csv)
    account = leagues.league_account(stats, name, asked, written, bots)
    if json:
        return print_json(account)
    if print_records(account.results, LeagueResult, False, csv):
        return
    cells = [
        [
            *(result.match[:8], result.played_on, result.game, result.seats),
            *(place_words(result.place, result.tied), shown_points(result.points)),
            "" if result.counts else "dropped",
        ]
        for result in account.results
    ]
    if cells:
        print_table(["Match", "Played", "Game", "Players", "Place", "Points", ""], cells, "lllrlrl")
    say(f"{account.player}: {account.sum}", style="bold")
    say(account.words, style="dim")


@with_matches
def save(
    matches: Matches, tag: Tag, written: WrittenScheme, by: By = None, json: Json = False
) -> None:
    """Save a scheme with a season, for its table, its page and its report.

    With --points it replaces the whole scheme. Without, it changes only what you give.

    \b
      gurka league save 2026 --points 5,3,1 --attendance 1
      gurka league save 2026 --best 10
    """
    had = saved_scheme(matches, tag)
    saved = save_scheme(matches, tag, written, by or my_name())
    print_json(saved) if json else say(f"Saved for {quoted(saved.tag)}. {saved.words}")
    if had and had.scheme != saved.scheme:
        warn(f"The scheme before it was: {had.words}")
    for doubt in scheme_doubts(saved.scheme):
        warn(doubt)
    if not has_matches(matches, tag):
        warn(f"No match has the tag {quoted(saved.tag)} yet.")


@with_matches
def remove(matches: Matches, tag: Tag, by: By = None, json: Json = False) -> None:
    """Remove a season's scheme. Its matches and their tags stay.

    \b
      gurka league remove 2026
    """
    had = remove_scheme(matches, tag, by or my_name())
    print_json(had) if json else say(f"Removed the scheme of {quoted(had.tag)}. {had.words}")


@with_matches
def schemes(matches: Matches, json: Json = False, csv: Csv = False) -> None:
    """List the schemes that are saved with seasons.

    \b
      gurka league schemes
    """
    at_most_one(json=json, csv=csv)
    found = saved_schemes(matches)
    if json:
        return print_json(found)
    if csv:
        cells = ([saved.tag, saved.words, saved.author, saved.at] for saved in found)
        return print_csv([["tag", "words", "author", "at"], *cells])
    for saved in found:
        say(f"{saved.tag}, saved by {saved.author} on {saved.at[:10]}", style="bold")
        say(f"  {saved.words}")
    if not found:
        hint("No scheme is saved. Save one with `gurka league save TAG --points 5,3,1`.")


def warn_about(table: League) -> None:
    for note in [_DEFAULT] * (table.source == "default") + table.notes:
        warn(note)


def _print_league(table: League) -> None:
    rows, scheme = table.rows, table.scheme
    columns: dict[str, list[object]] = {
        "#": [row.rank for row in rows],
        "Player": [row.player for row in rows],
        "Points": [shown_points(row.points) for row in rows],
        "Played": [row.matches for row in rows],
        "Won": [row.wins for row in rows],
    }
    if scheme.best:
        columns["Counted"] = [row.counted for row in rows]
    if scheme.attendance != "0":
        columns["Evenings"] = [row.evenings for row in rows]
        columns["For attending"] = [shown_points(row.attendance_points) for row in rows]
    if rows:
        print_table(list(columns), zip(*columns.values(), strict=True), "rl" + "r" * len(columns))
    else:
        say("No finished matches to count. Simulated ones count with --origin simulated.")
    say(table.words, style="dim")
