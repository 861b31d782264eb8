"""When a turn began, and when a server next owes the table something."""

from collections.abc import Iterable

from gurka.domain.state.match_state import MatchState
from gurka.events.types.cards_passed import CardsPassed
from gurka.events.types.consent_given import ConsentGiven
from gurka.events.types.event import Event
from gurka.events.types.hint_given import HintGiven
from gurka.events.types.seat_handed_over import SeatHandedOver

# The server that stored a move answers it at once. Any other waits this long before stepping in.
_GRACE = 2_000_000


def keeps_turn(event: Event) -> bool:
    """Whether the decisions that were open before it, and that it did not make, are still open."""
    return isinstance(event, _KEEP_THE_TURN)


def turn_began(before: int, stamped: Iterable[tuple[Event, int]]) -> int:
    return max((at for event, at in stamped if not keeps_turn(event)), default=before)


def deadline_of(state: MatchState, turn_at: int) -> int | None:
    terms = state.setup.terms
    return turn_at + terms.deadline * 10**6 if terms and terms.deadline and state.to_act else None


def due_at(state: MatchState, turn_at: int) -> int | None:
    return turn_at + _GRACE if due_bot(state) else deadline_of(state, turn_at)


def due_bot(state: MatchState) -> tuple[int, str] | None:
    """A seat that a bot is to move for, and the kind of bot."""
    for seat in state.to_act:
        who = state.occupants[seat]
        if kind := (who and who.bot) or state.stand_ins.get(seat):
            return seat, kind
    return None


_KEEP_THE_TURN = (CardsPassed, SeatHandedOver, ConsentGiven, HintGiven)
