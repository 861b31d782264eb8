from gurka.domain.cards.card import Card
from gurka.domain.cards.names import card_name, suit_name
from gurka.domain.rules.decks.contents import card_in, suit_in
from gurka.domain.rules.decks.deck import Deck
from gurka.domain.rules.parameters import Label
from gurka.domain.rules.playing.playing_rule import PlayingRule
from gurka.domain.table.seat import Seat
from gurka.domain.table.table import Table
from gurka.domain.wording import listed


class NotLedUntilBroken(PlayingRule):
    def __init__(self, deck: Deck, *, suit: Label, also_by: tuple[str, ...] = ()) -> None:
        self._suit = suit_in(deck, suit)
        self._also_by = [card_in(deck, card) for card in also_by]
        self._breakers = {c for c in deck.cards() if c.suit == self._suit or c in self._also_by}
        self._style = deck.style

    def allows(self, table: Table, seat: Seat, card: Card) -> bool:
        if table.trick or card.suit != self._suit:
            return True
        broken = any(not self._breakers.isdisjoint(trick.cards) for trick in table.tricks)
        return broken or all(held.suit == self._suit for held in seat.hand)

    def describe(self) -> str:
        breakers = listed(
            ["one", *(f"the {card_name(self._style, c)}" for c in self._also_by)], "or"
        )
        suit = suit_name(self._style, self._suit)
        return f"Do not lead {suit} until {breakers} has been played, unless you have nothing else."
