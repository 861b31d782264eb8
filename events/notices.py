"""What people may tell the table besides their moves."""

from gurka.domain.errors.refused import Refused
from gurka.domain.state.match_state import MatchState
from gurka.domain.state.status import Status
from gurka.events.moves import not_now
from gurka.events.types.event import Notice
from gurka.events.types.hint_given import HintGiven


def accept_notice(state: MatchState, notice: Notice) -> Notice:
    if state.status in (Status.FINISHED, Status.ABANDONED) or state.void or state.setup.reported:
        raise not_now(state, [])
    if notice.seat not in people_seats(state):
        raise Refused("No person sits in that seat.", "not_yours")
    if isinstance(notice, HintGiven):
        if not allows_hints(state):
            raise Refused("Hints are off between people, unless the table chose them.", "no_hints")
        if notice.seat not in state.to_act:
            raise Refused("A hint is for when it is your turn.", "out_of_turn")
    return notice


def allows_hints(state: MatchState) -> bool:
    others = sum(who is None or who.bot is None for who in state.occupants) - 1
    return not others or bool(state.setup.terms and state.setup.terms.hints)


def people_seats(state: MatchState) -> list[int]:
    return [who.seat for who in state.occupants if who and who.player]


def all_consent(state: MatchState) -> bool:
    return set(people_seats(state)) <= set(state.consents)
