"""Handlers built from a rule set: they give the state that play goes on from.

What happened is taken from the events, so history never shifts. What is owed next is not
recorded anywhere: the rules say.
"""

from functools import partial

from msgspec.structs import replace

from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.match_state import MatchState
from gurka.domain.state.turn import Turn
from gurka.events.fold import Handler, Handlers
from gurka.events.recorded_handlers import RECORDED
from gurka.events.types.bid_made import BidMade
from gurka.events.types.cards_exchanged import CardsExchanged
from gurka.events.types.cards_passed import CardsPassed
from gurka.events.types.event import Event
from gurka.events.types.round_dealt import RoundDealt
from gurka.events.types.trump_named import TrumpNamed

BEFORE_PLAY = (RoundDealt, CardsPassed, CardsExchanged, BidMade, TrumpNamed)


def rule_handlers(rules: RuleSet) -> Handlers:
    if not rules.preludes:
        return RECORDED
    return {**RECORDED, **{kind: partial(_then_ask, rules, RECORDED[kind]) for kind in BEFORE_PLAY}}


def _then_ask(rules: RuleSet, record: Handler, state: MatchState, event: Event) -> MatchState:
    state = record(state, event)
    return replace(state, turn=turn_in(rules, state))


def turn_in(rules: RuleSet, state: MatchState) -> Turn | None:
    table = rules.table(state)
    return next(filter(None, (prelude.turn(table) for prelude in rules.preludes)), None)
