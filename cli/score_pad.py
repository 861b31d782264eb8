"""Keeping score at the keyboard: ask for a round, enter it, show the sheet."""

import re
from functools import partial

from msgspec.structs import replace

from gurka.cli.keyboard import is_terminal, read_line
from gurka.cli.me import my_name
from gurka.cli.output import hint, print_table, say
from gurka.cli.render.narration import narrate
from gurka.cli.render.sheet import print_last_rounds, print_sheet, side_name
from gurka.cli.render.table import print_heading, side_seats
from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.errors.refused import Refused
from gurka.domain.state.status import Status
from gurka.events.views.view import View
from gurka.service.matches import viewing
from gurka.service.matches.matches import Matches
from gurka.service.matches.replaying import history
from gurka.service.players.names import labels
from gurka.service.scorepads.correcting import undo_entry
from gurka.service.scorepads.scorekeeping import call_match, leave_table, report_round
from gurka.service.scorepads.typed_reports import split_cells
from gurka.service.scorepads.written_round import WrittenRound

_COMMANDS = {
    "points 0 0 5": "a round's points, in place of its cards",
    "9 9 4 led Bo": "who led to the last trick, where it matters",
    "left Bo": "a player leaves, and places last",
    "end": "stop here, with places by the standings",
    "undo": "take back the last entry; the record shows it",
    "score": "the score sheet",
    "quit": "leave; every round is already saved",
}
_ROUNDS_ON_SHEET = 8


def keep_score(
    matches: Matches, match_id: str, entry: str | None, cells: str | None, language: str
) -> None:
    """With an `entry`, only that one. A refusal stops a script, so that no later round slips up."""
    view = viewing.view(matches, match_id)
    cards = cells == "cards" or (cells is None and view.report != "points")
    if entry is not None:
        _enter(matches, view, entry, cards, language)
        return None
    print_heading(view)
    if view.round:
        print_last_rounds(view, partial(viewing.scores, matches, match_id), _ROUNDS_ON_SHEET)
    if view.status is Status.PLAYING:
        say(f"Type each round's {'last cards' if cards else 'points'} in this order, or help.")
    while (view := viewing.view(matches, match_id)).status is Status.PLAYING:
        sides = (seats for seats in side_seats(view) if seats[0] not in view.out)
        names = ", ".join(side_name(labels(view.players), seats) for seats in sides)
        line = read_line(f"Round {view.round + 1}: {names}> ")
        if line is None or line.lower() in ("quit", "exit"):
            return hint(f"Saved. Go on with `gurka score {match_id[:8]}`.")
        try:
            _enter(matches, view, line, cards, language)
        except GurkaError as error:
            if not is_terminal():
                raise
            say(error, style="yellow")
    hint(f"If something is wrong, see `gurka correct --help`. The match is {match_id[:8]}.")


def _enter(matches: Matches, view: View, line: str, cards: bool, language: str) -> None:
    word, _, rest = line.strip().partition(" ")
    match word.lower():
        case "":
            return
        case "help" | "?":
            return print_table(["Type", "For"], _COMMANDS.items())
        case "score" | "scores":
            return print_sheet(view, viewing.scores(matches, view.id))
        case "left" | "leave":
            leave_table(matches, view.id, rest, view.version)
        case "end":
            call_match(matches, view.id, view.version)
        case "undo":
            undo_entry(matches, view.id, my_name(), view.version)
        case "points" | "cards":
            _report(matches, view, rest, word.lower() == "cards", language)
        case _:
            _report(matches, view, line, cards, language)
    after = viewing.view(matches, view.id)
    for event in history(matches, view.id, None, view.version):
        narrate(after, [event])
    if after.status is Status.PLAYING:
        say()
        print_last_rounds(after, partial(viewing.scores, matches, view.id), _ROUNDS_ON_SHEET)


def _report(matches: Matches, view: View, line: str, cards: bool, language: str) -> None:
    text, *leader = re.split(r"\s+led\s+", line, maxsplit=1, flags=re.IGNORECASE)
    written = WrittenRound(
        cards=split_cells(text), leader=next(iter(leader), None), language=language
    )
    try:
        report_round(
            matches, view.id, written if cards else WrittenRound(points=written.cards), view.version
        )
    except Refused as error:
        if error.code != "needs_leader" or leader:
            raise
        if not is_terminal() or not (name := read_line("Who led to the last trick? ")):
            raise Refused(f"{error} Add: led NAME", error.code) from None
        report_round(matches, view.id, replace(written, leader=name), view.version)
