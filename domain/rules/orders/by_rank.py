from gurka.domain.cards.card import RANKS, Card
from gurka.domain.cards.comparison import Comparison
from gurka.domain.cards.names import rank_name
from gurka.domain.rules.decks.contents import ranks_of
from gurka.domain.rules.decks.deck import Deck
from gurka.domain.rules.orders.card_order import CardOrder


class ByRank(CardOrder):
    """Ranks in their usual order count 2 to 14. Any other order counts from 1."""

    def __init__(self, deck: Deck) -> None:
        ranks = ranks_of(deck)
        usual = ranks == tuple(rank for rank in RANKS if rank in ranks)
        self._values = {r: RANKS.index(r) + 2 if usual else n for n, r in enumerate(ranks, 1)}
        self._style = deck.style

    def compare(self, card: Card, other: Card) -> Comparison:
        mine, theirs = self._values[card.rank], self._values[other.rank]
        if mine == theirs:
            return Comparison.EQUAL
        return Comparison.LESS if mine < theirs else Comparison.GREATER

    def value(self, card: Card) -> int:
        return self._values[card.rank]

    def describe(self) -> str:
        return f"Ranks rise {', '.join(rank_name(self._style, rank) for rank in self._values)}."
