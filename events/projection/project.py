"""Cards enter a projection only when their round is over, so it never holds a live hand."""

from collections.abc import Iterable, Iterator

import msgspec

from gurka.domain.cards.legend import value_of
from gurka.domain.state.match_state import MatchState
from gurka.domain.state.status import Status
from gurka.events.fold import Handlers, fold
from gurka.events.projection.facts import Facts, Row
from gurka.events.types.event import Event
from gurka.events.types.round_scored import RoundScored


def project(
    before: MatchState, events: Iterable[Event], handlers: Handlers
) -> tuple[MatchState, Facts]:
    """The state after `events`, and the rows that they add or change."""
    facts, state = Facts(), before
    for event in events:
        if isinstance(event, RoundScored):
            facts.rounds += _rounds(state, event)
            facts.hands += _hands(state)
            facts.plays += _plays(state)
        state = fold((event,), handlers, state)
    if facts.rounds or before.status is Status.WAITING or state.status is not before.status:
        setup = state.setup
        options = msgspec.json.encode(setup.options).decode()
        rounds = sum(map(len, state.pages))
        facts.match = (setup.game, options, setup.origin.value, state.status.value, rounds)
        facts.seats += _seats(state)
    return state, facts


def _seats(state: MatchState) -> Iterator[Row]:
    """seat, side, player_id, bot, total, and at the end: place, lost, rounds, tricks"""
    for seat, (side, who) in enumerate(zip(state.setup.sides, state.occupants, strict=True)):
        occupant = (who.player, who.bot) if who else (None, None)
        result: Row = (None,) * 4
        if outcome := state.outcome:
            played = [r for r in state.results if r.round <= (state.out_in[side] or state.round)]
            tricks = sum(r.tricks[seat] for r in played)
            result = (outcome.places[side], int(side in outcome.losers), len(played), tricks)
        yield seat, side, *occupant, state.totals[side], *result


def _rounds(state: MatchState, result: RoundScored) -> Iterator[Row]:
    """round, seat, points, total, tricks"""
    points = result.points
    for seat, side in enumerate(state.setup.sides):
        if not state.out_in[side]:
            yield result.round, seat, points[side], result.totals[side], result.tricks[seat]


def _hands(state: MatchState) -> Iterator[Row]:
    """round, seat, position, card, rank, kept"""
    for seat, dealt in enumerate(state.deal.hands if state.deal else ()):
        left = list(state.hands[seat])
        for position, card in enumerate(dealt, 1):
            if kept := card in left:
                left.remove(card)  # of two equal cards, only one was kept
            yield state.round, seat, position, str(card), value_of(state.setup.deck, card), kept + 0


def _plays(state: MatchState) -> Iterator[Row]:
    """round, trick, position, seat, card, rank, forced, won"""
    forced = map(int, state.forced)
    for number, trick in enumerate(state.tricks, 1):
        for position, (seat, card) in enumerate(zip(trick.seats, trick.cards, strict=True), 1):
            rank, won = value_of(state.setup.deck, card), int(seat == trick.taker)
            yield state.round, number, position, seat, str(card), rank, next(forced), won
