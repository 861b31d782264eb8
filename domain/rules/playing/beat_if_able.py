from gurka.domain.cards.card import Card
from gurka.domain.rules.decks.deck import Deck
from gurka.domain.rules.orders.card_order import CardOrder
from gurka.domain.rules.playing.advice import beat_or_give_up, high_enough
from gurka.domain.rules.playing.playing_rule import PlayingRule
from gurka.domain.table.seat import Seat
from gurka.domain.table.table import Table


class BeatIfAble(PlayingRule):
    """Lead any card. After that, play a card at least as high as the highest in the trick.
    Only if you have none, give up a lowest card of your hand.
    """

    def __init__(self, deck: Deck, order: CardOrder) -> None:
        self._style = deck.style
        self._order = order

    def allows(self, table: Table, seat: Seat, card: Card) -> bool:
        best = table.trick.best
        if best is None or self._order.at_least(card, best):
            return True
        return seat.hand.is_lowest(card) and not seat.hand.can_match(best)

    def explain(self, table: Table, seat: Seat, card: Card) -> str:
        best = table.trick.best or card
        if seat.hand.can_match(best):
            return f"Play {high_enough(self._style, best)}: at this table you must if you can."
        return beat_or_give_up(self._style, best, seat.hand)
