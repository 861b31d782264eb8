from gurka.domain.cards.card import Card
from gurka.domain.cards.names import suit_name
from gurka.domain.rules.decks.deck import Deck
from gurka.domain.rules.playing.playing_rule import PlayingRule
from gurka.domain.table.seat import Seat
from gurka.domain.table.table import Table


class FollowSuit(PlayingRule):
    """Follow the suit led if you can."""

    def __init__(self, deck: Deck) -> None:
        self._style = deck.style

    def allows(self, table: Table, seat: Seat, card: Card) -> bool:
        led = table.trick.suit
        return led is None or card.suit == led or not seat.hand.has_suit(led)

    def explain(self, table: Table, seat: Seat, card: Card) -> str:
        return f"Follow suit: play {suit_name(self._style, table.trick.cards[0].suit)}."
