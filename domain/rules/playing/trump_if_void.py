from gurka.domain.cards.card import Card
from gurka.domain.rules.playing.playing_rule import PlayingRule
from gurka.domain.table.seat import Seat
from gurka.domain.table.table import Table


class TrumpIfVoid(PlayingRule):
    """If you cannot follow suit, play a trump if you have one."""

    def allows(self, table: Table, seat: Seat, card: Card) -> bool:
        void = bool(table.trick) and not seat.hand.has_suit(table.trick.suit)
        return not void or card.suit == table.trump or not seat.hand.has_suit(table.trump)
