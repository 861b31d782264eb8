"""Hints and analysis."""

from typing import Annotated

import typer

from gurka.cli.analysing import analyse_with_progress
from gurka.cli.flags import As, Jobs, Json, MatchId
from gurka.cli.injection import with_matches
from gurka.cli.output import hint, print_json, print_json_list, say
from gurka.cli.render.analysis import mistake_text, print_decisions, retry_hint
from gurka.cli.render.table import print_hint
from gurka.domain.wording import counted
from gurka.service.lab.coaching import take_hint
from gurka.service.matches import viewing
from gurka.service.matches.matches import Matches
from gurka.service.matches.selecting import find_match


@with_matches
def give_hint(
    matches: Matches,
    match: MatchId,
    as_: Annotated[str, typer.Option("--as", metavar="NAME", help="Who asks.")],
    json: Json = False,
) -> None:
    """Ask what the hard bot would do in your seat. The match records that you asked.

    \b
      gurka hint 3f2a --as Ann
    """
    match_id = find_match(matches, match)
    given = take_hint(matches, match_id, viewing.find_seat(matches, match_id, as_))
    print_json(given) if json else print_hint(viewing.view(matches, match_id), given)


@with_matches
def analyse(
    matches: Matches,
    match: MatchId,
    as_: As = None,
    round_: Annotated[int | None, typer.Option("--round", help="Only this round.")] = None,
    mistakes: Annotated[
        bool, typer.Option("--mistakes", help="Only the mistakes, and not every choice.")
    ] = False,
    jobs: Jobs = None,
    json: Json = False,
) -> None:
    """Weigh every real choice by what its player could see, and list the mistakes.

    It covers finished rounds, and the people's seats unless --as names one. What it works out is
    kept, so you can stop it and go on later.

    \b
      gurka analyse 3f2a --as Ann
      gurka analyse 3f2a --mistakes
    """
    match_id = find_match(matches, match)
    seat = None if as_ is None else viewing.find_seat(matches, match_id, as_)
    decisions = analyse_with_progress(matches, match_id, seat, round_, jobs)
    wrong = [one for one in decisions if one.mistake]
    if json:
        return print_json_list(wrong if mistakes else decisions)
    view = viewing.view(matches, match_id)
    if not mistakes:
        print_decisions(view, decisions)
        say()
    wrong.sort(key=lambda one: -one.cost)
    found = f"{counted(len(wrong), 'mistake')} in {counted(len(decisions), 'choice')}"
    say(f"{found}, the costliest first:" if wrong else "No clear mistakes.", style="bold")
    for one in wrong:
        say(f"Round {one.round}, move {one.move}: ", mistake_text(view, one))
    for one in wrong[:1]:
        flags = f"--step --as {one.seat} --round {one.round} --move {one.move}"
        hint(f"See the costliest with `gurka replay {match_id[:8]} {flags}`.")
        hint(retry_hint(view, one))
