"""A sitting at the table: show, ask, move, until the match ends or the person leaves."""

from collections.abc import Collection

from gurka.cli.keyboard import forget_typing, is_terminal, read_line, wipe_screen
from gurka.cli.output import hint, say
from gurka.cli.render.narration import narrate
from gurka.cli.render.sheet import print_sheet
from gurka.cli.render.table import print_heading, print_table_state
from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.state.match_state import MatchState
from gurka.domain.state.status import Status
from gurka.events.views.view import View
from gurka.service import viewing
from gurka.service.acting import make_move
from gurka.service.bot_turns import run_bots
from gurka.service.loading import load
from gurka.service.names import labels
from gurka.service.ports.ports import Ports
from gurka.service.replaying import history, last_looked

_HOW_TO_TYPE = {
    "french": "like 10h, th, h10, or just 10",
    "italian": "like 7 cups or just 7 (as letters, coins are D, cups H, swords S and batons C)",
    "subsets": "like {1,3,7} or 137, and {} for the empty one",
    "plain": "as RANK of SUIT, or just RANK",
}
_COMMANDS = {
    "rules": "the rules at this table",
    "score": "the score sheet",
    "table": "the trick and your hand again",
    "quit": "leave; every move is already saved",
}
_ROUNDS_ON_SHEET = 5


def sit(ports: Ports, match_id: str, seats: Collection[int]) -> None:
    """Play `seats` from this keyboard."""
    looked = {seat: last_looked(ports, match_id, seat) for seat in (*seats, None)}
    print_heading(opening := viewing.view(ports, match_id))
    if opening.to_act and seats:
        say(f"Type a card {_HOW_TO_TYPE[opening.deck.style]}. Those in [brackets] are legal.")
        say("Or type help, rules, score or quit.")
    viewer = next(iter(seats)) if len(seats) == 1 else None
    holder = None  # whose hand is on the screen
    while due := [seat for seat in run_bots(ports, match_id).state.to_act if seat in seats]:
        seat = due[0]
        if viewer is None and seat != holder and is_terminal():
            if holder is not None:
                wipe_screen()
            if not _hand_over(ports, match_id, seat, looked):
                return _leave(match_id)
        holder = seat
        view = _catch_up(ports, match_id, seat, looked)
        print_table_state(view)
        if view.ask and not _take_turn(ports, view):
            if viewer is None and is_terminal():
                wipe_screen()
            return _leave(match_id)
    view = _catch_up(ports, match_id, viewer, looked)
    if view.status in (Status.PLAYING, Status.WAITING):
        print_table_state(view)
        return _leave(match_id)
    hint(f"See it again with `gurka replay {match_id[:8]}`, and check it with `gurka audit`.")


def _hand_over(
    ports: Ports, match_id: str, seat: int, looked: dict[int | None, MatchState]
) -> bool:
    """Show only what is public until the next player has the keyboard."""
    view = _catch_up(ports, match_id, None, looked)
    print_table_state(view)
    forget_typing()
    answer = read_line(f"Pass the keyboard to {labels(view.players)[seat]}, who presses Enter. ")
    wipe_screen()
    return not _is_quit(answer)


def _catch_up(
    ports: Ports, match_id: str, seat: int | None, looked: dict[int | None, MatchState]
) -> View:
    """Tell what has happened since this viewer last looked."""
    since, looked[seat] = looked[seat], load(ports, match_id).state
    events = history(ports, match_id, seat, since)
    view = viewing.view(ports, match_id, seat)
    looked[None] = looked[seat]
    for event in events:
        narrate(view, [event])
        if event.type == "round_scored":
            say()
            sheet = viewing.score_sheet(ports, match_id)[: event.data["round"]]
            print_sheet(view, sheet, _ROUNDS_ON_SHEET)
    return view


def _take_turn(ports: Ports, view: View) -> bool:
    """Ask until a move is stored or the table has changed. False if the person leaves."""
    assert view.seat is not None
    while not _is_quit(line := read_line(f"{labels(view.players)[view.seat]}> ")):
        if line and not _answer(ports, view, line.lower()):
            try:
                make_move(ports, view.id, view.seat, line, chosen_at=view.version)
            except GurkaError as error:
                say(error, style="yellow")
                if error.code not in ("stale", "out_of_turn", "not_playing"):
                    continue
            say()
            return True
    return False


def _answer(ports: Ports, view: View, word: str) -> bool:
    """Answer a request that is not a move."""
    if word in ("help", "h", "?"):
        say(f"Type a card {_HOW_TO_TYPE[view.deck.style]}. Those in [brackets] are legal.")
        say("A bid is a number, trumps are named by their suit, and a pass is cards on one line.")
        for command, meaning in _COMMANDS.items():
            say(f"  {command:6} {meaning}")
    elif word in ("rules", "help rules"):
        for words in viewing.table_rules(ports, view.id):
            say("- ", words)
    elif word in ("score", "scores"):
        print_sheet(view, viewing.score_sheet(ports, view.id))
    elif word in ("table", "hand"):
        print_table_state(view)
    else:
        return False
    return True


def _is_quit(line: str | None) -> bool:
    return line is None or line.lower() in ("quit", "exit")  # not q: that is a queen


def _leave(match_id: str) -> None:
    hint(f"Saved. Go on with `gurka play {match_id[:8]}`.")
