from gurka.domain.cards.card import Card
from gurka.domain.rules.decks.deck import Deck
from gurka.domain.rules.orders.card_order import CardOrder
from gurka.domain.rules.playing.advice import beat_or_give_up
from gurka.domain.rules.playing.playing_rule import PlayingRule
from gurka.domain.table.seat import Seat
from gurka.domain.table.table import Table


class BeatPrevious(PlayingRule):
    """Lead any card. After that, play a card at least as high as the one just before yours, or
    give up a lowest card of your hand, as you choose.
    """

    def __init__(self, deck: Deck, order: CardOrder) -> None:
        self._style = deck.style
        self._order = order

    def allows(self, table: Table, seat: Seat, card: Card) -> bool:
        previous = self.to_beat(table)
        return previous is None or self._order.at_least(card, previous) or seat.hand.is_lowest(card)

    def explain(self, table: Table, seat: Seat, card: Card) -> str:
        return beat_or_give_up(self._style, table.trick.cards[-1], seat.hand)

    def to_beat(self, table: Table) -> Card | None:
        return table.trick.cards[-1] if table.trick else None
