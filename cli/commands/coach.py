"""Hints and analysis."""

from typing import Annotated

import typer
from rich.text import Text

from gurka.cli.flags import As, Jobs, Json, MatchId
from gurka.cli.injection import with_matches
from gurka.cli.output import hint, print_json, print_json_list, print_table, progress_bar, say, text
from gurka.cli.render.table import options_text, print_hint
from gurka.service.lab.coaching import cases, judge, take_hint
from gurka.service.lab.decision import Decision
from gurka.service.lab.parallel import each
from gurka.service.matches import viewing
from gurka.service.matches.matches import Matches
from gurka.service.matches.selecting import find_match
from gurka.service.players.names import labels
from gurka.workers import cores

_WORST = 5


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
    jobs: Jobs = None,
    json: Json = False,
) -> None:
    """Weigh every real choice by what its player could see, and name the costliest mistakes.

    It covers finished rounds, and the people's seats unless --as names one.

    \b
      gurka analyse 3f2a --as Ann
    """
    match_id = find_match(matches, match)
    seat = None if as_ is None else viewing.find_seat(matches, match_id, as_)
    asked, decisions = cases(matches, match_id, seat, round_), []
    with progress_bar("Thinking", len(asked)) as advance:
        for decision in each(matches.engine, judge, asked, min(jobs or cores(), len(asked) // 4)):
            decisions.append(decision)
            advance(1)
    if json:
        return print_json_list(decisions)
    view = viewing.view(matches, match_id)
    names = labels(view.players)

    def worths(one: Decision) -> Text:
        shown = (
            text(options_text(view, one.kind, o.choice), f" {o.worth:+.1f}" if o.worth else " best")
            for o in one.options
        )
        return text(" | ").join(shown)

    rows = [
        [
            d.round,
            d.move,
            names[d.seat],
            text(options_text(view, d.kind, d.made), " ?" if d.mistake else ""),
            worths(d),
        ]
        for d in decisions
    ]
    print_table(
        ["Round", "Move", "Player", "Chose", "Each option against the best, in points"], rows
    )
    say()
    worst = sorted((d for d in decisions if d.mistake), key=lambda d: -d.cost)[:_WORST]
    say("The costliest mistakes:" if worst else "No clear mistakes.", style="bold")
    for d in worst:
        chose, better = (options_text(view, d.kind, c) for c in (d.made, d.options[0].choice))
        where = f"Round {d.round}, move {d.move}: {names[d.seat]} chose "
        say(where, chose, ", and ", better, f" was worth {d.cost} more.")
    for d in worst[:1]:
        flags = f"--step --as {d.seat} --round {d.round} --move {d.move}"
        hint(f"See it with `gurka replay {match_id[:8]} {flags}`.")
