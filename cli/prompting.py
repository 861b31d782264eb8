"""What a sitting says and asks, whether its table is in this database or on a server."""

from collections.abc import Callable, Iterable

from gurka.cli.keyboard import read_line
from gurka.cli.output import say
from gurka.cli.render.narration import narrate
from gurka.cli.render.sheet import Sheet, print_last_rounds, print_sheet
from gurka.cli.render.table import print_heading, print_hint, print_table_state
from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.state.move_kind import MoveKind
from gurka.domain.state.status import Status
from gurka.domain.state.value_type import ValueType
from gurka.events.views.seen_event import SeenEvent
from gurka.events.views.view import View
from gurka.service.lab.hint import Hint
from gurka.service.players.names import labels

_HOW_TO_TYPE = {
    "french": "like 10h, th, h10, or just 10",
    "italian": "like 7 cups or just 7 (as letters, coins are D, cups H, swords S and batons C)",
    "subsets": "like {1,3,7} or 137, and {} for the empty one",
    "plain": "as RANK of SUIT, or just RANK",
}
_WHAT_TO_TYPE = {
    ValueType.CARD: "a card",
    ValueType.CARDS: "them on one line",
    ValueType.NUMBER: "a number",
    ValueType.SUIT: "a suit",
}
_COMMANDS = {
    "rules": "the rules at this table",
    "hint": "what the hard bot would do",
    "score": "the score sheet",
    "table": "the trick and your hand again",
    "quit": "leave; every move is already saved",
}
_ROUNDS_ON_SHEET = 5
_ROUNDS_ON_REQUEST = 50


def print_opening(view: View, playing: bool) -> None:
    print_heading(view)
    if playing and view.status in (Status.PLAYING, Status.WAITING):
        say(f"Type a card {_HOW_TO_TYPE[view.deck.style]}. Those in [brackets] are legal.")
        say("Or type help, rules, score or quit.")


def tell(view: View, events: Iterable[SeenEvent], sheet: Sheet) -> None:
    for event in events:
        narrate(view, [event])
        if event.type == "round_scored":
            say()
            print_last_rounds(view, sheet, _ROUNDS_ON_SHEET, event.data["round"])


def read_move_line(
    view: View, rules: Callable[[], list[str]], sheet: Sheet, advice: Callable[[], Hint]
) -> str | None:
    """Answer requests until a line may be a move. None if the person leaves."""
    while not is_quit(line := read_line(f"{labels(view.players)[view.seat or 0]}> ")):
        match (line or "").lower():
            case "":
                pass
            case "help" | "?":  # not h: that names hearts
                say(f"Type a card {_HOW_TO_TYPE[view.deck.style]}. Those in [brackets] are legal.")
                others = (kind for kind in MoveKind if kind is not MoveKind.PLAY)
                say(" ".join(f"To {k.task}, type {_WHAT_TO_TYPE[k.value_type]}." for k in others))
                for command, meaning in _COMMANDS.items():
                    say(f"  {command:6} {meaning}")
            case "rules" | "help rules":
                for words in rules():
                    say("- ", words)
            case "hint":
                try:
                    print_hint(view, advice())
                except GurkaError as error:
                    say(error, style="yellow")
            case "score" | "scores" if view.round > _ROUNDS_ON_REQUEST + 1:
                print_last_rounds(view, sheet, _ROUNDS_ON_REQUEST)
                say("Type score all to see every round.", style="dim")
            case "score" | "scores" | "score all" | "scores all":
                print_sheet(view, sheet(1, view.round))
            case "table" | "hand":
                print_table_state(view)
            case _:
                return line
    return None


def is_quit(line: str | None) -> bool:
    return line is None or line.lower() in ("quit", "exit")  # not q: that is a queen
