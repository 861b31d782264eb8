from collections.abc import Sequence

from gurka.domain.cards.card import Card
from gurka.domain.cards.names import suit_name
from gurka.domain.rules.decks.contents import suit_in
from gurka.domain.rules.decks.deck import Deck
from gurka.domain.rules.parameters import Label
from gurka.domain.rules.trumps.trump_rule import TrumpRule
from gurka.domain.state.trump import Trump


class FixedTrump(TrumpRule):
    def __init__(self, deck: Deck, *, suit: Label) -> None:
        self._suit = suit_in(deck, suit)
        self._style = deck.style

    def turn(self, hands: Sequence[Sequence[Card]], rest: Sequence[Card], leader: int) -> Trump:
        return Trump(self._suit)

    def describe(self) -> str:
        return f"Trumps are always {suit_name(self._style, self._suit)}."
