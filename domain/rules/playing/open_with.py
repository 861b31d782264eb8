from gurka.domain.cards.card import Card
from gurka.domain.cards.names import card_name
from gurka.domain.rules.decks.contents import card_in
from gurka.domain.rules.decks.deck import Deck
from gurka.domain.rules.playing.playing_rule import PlayingRule
from gurka.domain.table.seat import Seat
from gurka.domain.table.table import Table


class OpenWith(PlayingRule):
    def __init__(self, deck: Deck, *, card: str) -> None:
        self._card = card_in(deck, card)
        self._name = card_name(deck.style, self._card)

    def allows(self, table: Table, seat: Seat, card: Card) -> bool:
        begun = bool(table.tricks or table.trick)
        return begun or card == self._card or self._card not in seat.hand

    def describe(self) -> str:
        return f"Open the round with the {self._name}."
