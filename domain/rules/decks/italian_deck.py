from gurka.domain.cards.card import Card
from gurka.domain.cards.names import rank_name
from gurka.domain.rules.decks.contents import copies_note, every_card, one_of
from gurka.domain.rules.decks.deck import Deck
from gurka.domain.rules.parameters import Copies, Labels

_RANKS = ("A", "2", "3", "4", "5", "6", "7", "J", "Q", "K")


class ItalianDeck(Deck):
    style = "italian"

    def __init__(self, *, ranks: Labels | None = None, copies: Copies = 1) -> None:
        known = [(rank, rank_name(self.style, rank)) for rank in _RANKS]
        chosen = [one_of("rank", rank, known) for rank in ranks or _RANKS]
        self._cards = every_card(self.style, ("D", "H", "S", "C"), chosen, copies)
        self._copies = copies

    def cards(self) -> tuple[Card, ...]:
        return self._cards

    def describe(self) -> str:
        size, suits = len(set(self._cards)), "coins, cups, swords and batons"
        return f"The deck is {size} Italian cards: {suits}.{copies_note(self._copies)}"
