"""Each seat's cards, against its share of all that the round gave out.

A fair shuffle makes a hand a random pick from those cards, whatever deck they came from.
"""

from collections.abc import Iterator

from gurka.domain.cards.card import Card
from gurka.domain.cards.legend import value_of
from gurka.domain.state.match_state import MatchState

RANK, HIGHEST, LOWEST, TRUMPS = "rank", "high", "low", "trumps"


def luck(state: MatchState) -> Iterator[tuple[int, str, float, float]]:
    """A seat, a measure, its value and its fair value, when a shuffled round is scored."""
    deal, deck = state.deal, state.setup.deck
    if deal is None or deal.given:
        return
    hands = _received(state)
    ranks = [[value_of(deck, card) for card in hand] for hand in hands]
    everyones = [rank for own in ranks for rank in own]
    counts = {}
    if values := deck.values.values():
        counts[HIGHEST] = [own.count(max(values)) for own in ranks]
        counts[LOWEST] = [own.count(min(values)) for own in ranks]
    if deal.trump:  # one that a player names is no matter of luck
        counts[TRUMPS] = [sum(card.suit == deal.trump.suit for card in hand) for hand in hands]
    for seat, own in enumerate(ranks):
        if own:
            yield seat, RANK, sum(own) / len(own), sum(everyones) / len(everyones)
            for measure, held in counts.items():
                yield seat, measure, held[seat], sum(held) * len(own) / len(everyones)


def _received(state: MatchState) -> list[list[Card]]:
    """Dealt or drawn. A card that lay face up went to somebody by the rules, and not by chance."""
    deal = state.deal
    assert deal is not None
    hands = [list(hand) for hand in (state.hands if deal.stock else deal.hands)]
    if deal.stock:  # who drew what follows from where the cards ended up
        for trick in state.tricks:
            for seat, card in zip(trick.seats, trick.cards, strict=True):
                hands[seat].append(card)
        for passed in state.passes:
            for card in passed.cards:
                hands[passed.to].remove(card)
                hands[passed.seat].append(card)
    if (trump := deal.trump) and trump.card and (deal.stock or trump.seat is not None):
        holders = hands if trump.seat is None else [hands[trump.seat]]
        next((hand for hand in holders if trump.card in hand), [trump.card]).remove(trump.card)
    return hands
