"""Cards enter a projection only when their round is over, so it never holds a live hand."""

from collections.abc import Iterable, Iterator

import msgspec

from gurka.domain.cards.card import Card
from gurka.domain.cards.legend import value_of
from gurka.domain.state.match_state import MatchState
from gurka.domain.state.status import Status
from gurka.domain.state.terms import Terms
from gurka.events.fold import Handlers, fold
from gurka.events.projection.facts import Facts
from gurka.events.projection.hand_row import HandRow
from gurka.events.projection.match_row import MatchRow
from gurka.events.projection.play_row import PlayRow
from gurka.events.projection.round_row import RoundRow
from gurka.events.projection.seat_row import SeatRow
from gurka.events.types.amendment import Amendment
from gurka.events.types.event import Event
from gurka.events.types.match_abandoned import MatchAbandoned
from gurka.events.types.match_ended import MatchEnded
from gurka.events.types.round_scored import RoundScored
from gurka.events.types.rounds_corrected import RoundsCorrected
from gurka.events.types.seat_taken import SeatTaken


def project(
    before: MatchState, events: Iterable[Event], handlers: Handlers
) -> tuple[MatchState, Facts]:
    """The state after `events`, and the rows that they add or change."""
    facts, state, changed = Facts(), before, before.status is Status.WAITING
    for event in events:
        if isinstance(event, RoundScored):
            facts.rounds += _rounds(state, event)
            facts.hands += _hands(state)
            facts.plays += _plays(state)
        elif isinstance(event, RoundsCorrected):
            facts.redone = min(facts.redone or event.round, event.round)
            facts.rounds = [row for row in facts.rounds if row.round < event.round]
        changed = changed or isinstance(event, _CHANGES_STANDING)
        state = fold((event,), handlers, state)
    if changed:
        facts.match = _match(state)
        facts.seats += _seats(state)
    return state, facts


_CHANGES_STANDING = (RoundScored, MatchEnded, MatchAbandoned, Amendment, SeatTaken)


def _match(state: MatchState) -> MatchRow:
    setup, terms = state.setup, state.setup.terms or Terms()
    return MatchRow(
        game=setup.game,
        options=msgspec.json.encode(setup.options).decode(),
        origin=setup.origin.value,
        status=state.status.value,
        rounds=0 if state.is_only_result else state.rounds_finished,
        void=int(state.void),
        rated=int(setup.reported or setup.commitment is not None),  # a lone given deal is not
        reported=int(setup.reported),
        private=int(terms.private),
        host=terms.host,
        played_on=setup.played_on,
    )


def _seats(state: MatchState) -> Iterator[SeatRow]:
    finished = 0 if state.is_only_result else state.rounds_finished
    for seat, (side, who) in enumerate(zip(state.setup.sides, state.occupants, strict=True)):
        player, bot = (who.player, who.bot) if who else (None, None)
        row = SeatRow(seat, side, player, bot, state.totals[side])
        if outcome := state.outcome:
            lasted = (state.out_in[side] or state.round) - state.setup.first_round + 1
            row = row._replace(
                place=outcome.places[side],
                lost=int(side in outcome.losers),
                rounds=min(lasted, finished) - state.sat_out.get(seat, 0),
                tricks=state.tricks_taken[seat] if state.tricks_taken else None,
            )
        yield row


def _rounds(state: MatchState, result: RoundScored) -> Iterator[RoundRow]:
    points, last = result.points, _last_ranks(state, result)
    for seat, side in enumerate(() if state.is_only_result else state.setup.sides):
        if not state.out_in[side] and seat not in result.sat_out:
            tricks = result.tricks[seat] if result.tricks else None
            total = result.totals[side]
            yield RoundRow(result.round, seat, points[side], total, tricks, last.get(seat))


def _last_ranks(state: MatchState, result: RoundScored) -> dict[int, int]:
    """The one card that each seat kept or, where all are played, played last."""
    deck = state.setup.deck
    if result.reported is not None:
        told = ((seat, text) for seat, text in enumerate(result.reported) if text)
        return {seat: deck.values.get(text) or value_of(deck, Card(text)) for seat, text in told}
    if result.kept:
        return {
            s: value_of(deck, cards[0]) for s, cards in enumerate(result.kept) if len(cards) == 1
        }
    trick = state.tricks[-1]
    return {s: value_of(deck, card) for s, card in zip(trick.seats, trick.cards, strict=True)}


def _hands(state: MatchState) -> Iterator[HandRow]:
    for seat, dealt in enumerate(state.deal.hands if state.deal else ()):
        left = list(state.hands[seat])
        for position, card in enumerate(dealt, 1):
            if kept := card in left:
                left.remove(card)  # of two equal cards, only one was kept
            rank = value_of(state.setup.deck, card)
            yield HandRow(state.round, seat, position, str(card), rank, int(kept))


def _plays(state: MatchState) -> Iterator[PlayRow]:
    forced = map(int, state.forced)
    for number, trick in enumerate(state.tricks, 1):
        for position, (seat, card) in enumerate(zip(trick.seats, trick.cards, strict=True), 1):
            rank, won = value_of(state.setup.deck, card), int(seat == trick.taker)
            yield PlayRow(state.round, number, position, seat, str(card), rank, next(forced), won)
