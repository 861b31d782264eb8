from gurka.domain.cards.card import RANKS, SUITS, Card
from gurka.domain.rules.decks.deck import Deck, copies_note
from gurka.domain.rules.parameters import Copies


class FrenchDeck(Deck):
    style = "french"

    def __init__(self, *, copies: Copies = 1) -> None:
        self._cards = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS) * copies
        self._copies = copies

    def cards(self) -> tuple[Card, ...]:
        return self._cards

    def describe(self) -> str:
        return f"The deck is the usual 52 cards.{copies_note(self._copies)}"
