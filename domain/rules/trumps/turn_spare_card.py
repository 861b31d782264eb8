from collections.abc import Sequence

from gurka.domain.cards.card import Card
from gurka.domain.rules.trumps.trump_rule import TrumpRule
from gurka.domain.state.trump import Trump


class TurnSpareCard(TrumpRule):
    """A card that was not dealt is turned up and sets trumps. If there is a stock, it is the
    last card to be drawn.
    """

    def turn(
        self, hands: Sequence[Sequence[Card]], rest: Sequence[Card], leader: int
    ) -> Trump | None:
        return Trump(rest[-1].suit, rest[-1]) if rest else None
