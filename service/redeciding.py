"""Deciding a stored match again, event by event, and comparing."""

from collections import deque
from collections.abc import Sequence

from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.match_state import NO_MATCH, MatchState
from gurka.events.commands.abandon_match import AbandonMatch
from gurka.events.commands.command import Command
from gurka.events.commands.start_match import StartMatch
from gurka.events.commands.take_seat import TakeSeat
from gurka.events.dealer import Dealer
from gurka.events.decide import decide
from gurka.events.fold import fold
from gurka.events.log.actors import OPERATOR, STAND_IN
from gurka.events.log.codec import decode
from gurka.events.log.record import Record
from gurka.events.moves import move_behind
from gurka.events.scoring import with_lines
from gurka.events.types.event import STORED_AS, Event
from gurka.events.types.match_abandoned import MatchAbandoned
from gurka.events.types.match_ended import MatchEnded
from gurka.events.types.match_started import MatchStarted
from gurka.events.types.round_dealt import RoundDealt
from gurka.events.types.round_scored import RoundScored
from gurka.events.types.seat_taken import SeatTaken
from gurka.service.data.fault import Fault
from gurka.service.loading import UNREADABLE, handlers_for
from gurka.service.ports.kit import Kit

_ALL = ("deals", "moves", "scores")
_CHECK_OF = {
    MatchStarted: "deals",
    RoundDealt: "deals",
    RoundScored: "scores",
    MatchEnded: "scores",
}
# These never name a card, since the round may still be in play.
_DIFFERS = {
    "deals": "The cards do not follow from the secret that the match committed to.",
    "moves": "The rules give another result for this move.",
    "scores": "The rules give another score.",
}


def redecide(
    kit: Kit, records: Sequence[Record], secret: bytes
) -> tuple[MatchState, Fault | None, dict[str, str]]:
    """The last sound state, the first fault, and for each check not made, the reason."""
    events = _readable(records)
    stopped = dict.fromkeys(_ALL, "")
    if not events or not isinstance(setup := events[0], MatchStarted):
        return NO_MATCH, Fault(1, "moves", "It cannot be read as the start of a match."), stopped

    unchecked: dict[str, str] = {}
    dealer = kit.secret_dealer(secret)
    if setup.commitment is None:
        dealer = kit.given_dealer(e for e in events if isinstance(e, RoundDealt) and e.given)
        unchecked["deals"] = "The cards were given, not dealt here, so the deals prove nothing."
    try:
        rules = kit.games.rules(setup.rules)
    except GurkaError as error:
        rules = None
        unchecked = dict.fromkeys(
            _ALL, f"Only the chain, the keys and the sums were checked. {error}"
        )

    state, fault = _compare(events, [record.actor for record in records], rules, dealer)
    if fault is None and len(events) < len(records):
        fault = Fault(len(events) + 1, "moves", "It cannot be read.")
    return state, fault, stopped | unchecked if fault else unchecked


def _readable(records: Sequence[Record]) -> list[Event]:
    events = []
    for record in records:
        try:
            events.append(decode(record.type, record.schema_version, record.data))
        except UNREADABLE:
            break
    return events


def _compare(
    events: Sequence[Event], actors: Sequence[int], rules: RuleSet | None, dealer: Dealer
) -> tuple[MatchState, Fault | None]:
    state, handlers = NO_MATCH, handlers_for(rules)
    expected: deque[Event] = deque()
    for version, event in enumerate(events, 1):
        check = _CHECK_OF.get(type(event), "moves")
        try:
            made = move_behind(event)
            if made and actors[version - 1] not in (made.seat, STAND_IN + made.seat, OPERATOR):
                return state, Fault(version, check, "It was not made by its seat, or for it.")
            if not _reveals_truly(event, dealer):
                return state, Fault(version, "deals", _DIFFERS["deals"])
            if rules is None:
                expected.append(event)
                if isinstance(event, RoundScored) and not _adds_up(state, event):
                    return state, Fault(version, check, "The totals are not the sum of the lines.")
            if not expected and (command := _command_behind(event)):
                expected.extend(decide(state, command, rules, dealer) if rules else ())
            if not expected:
                return state, Fault(version, check, "No move calls for it.")
            if (due := expected.popleft()) != event:
                same = type(due) is type(event)
                return state, Fault(version, check, _DIFFERS[check] if same else _instead(due))
            state = fold((event,), handlers, state)
        except GurkaError as error:
            words = f"The rules do not allow it ({error.code.replace('_', ' ')})."
            return state, Fault(version, check, words)
        except UNREADABLE:
            return state, Fault(version, check, "It does not fit the events before it.")
    if expected:
        check = _CHECK_OF.get(type(expected[0]), "moves")
        return state, Fault(len(events) + 1, check, _instead(expected[0]))
    return state, None


def _command_behind(event: Event) -> Command | None:
    match event:
        case MatchStarted():
            return StartMatch(event)
        case SeatTaken():
            return TakeSeat(event)
        case MatchAbandoned():
            return AbandonMatch()
    return move_behind(event)


def _reveals_truly(event: Event, dealer: Dealer) -> bool:
    match event:
        case MatchStarted():
            return event.commitment == dealer.commitment()
        case RoundScored():
            return event.key == dealer.round_key(event.round)
        case MatchEnded() | MatchAbandoned():
            return event.secret == dealer.secret()
    return True


def _adds_up(state: MatchState, result: RoundScored) -> bool:
    return with_lines(state, result.lines).totals == result.totals


def _instead(due: Event) -> str:
    return f"The rules call for {STORED_AS[type(due)][0]} here."
