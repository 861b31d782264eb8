from collections.abc import Sequence

from gurka.domain.cards.card import Card
from gurka.domain.rules.trumps.trump_rule import TrumpRule
from gurka.domain.state.trump import Trump


class ShowLastDealt(TrumpRule):
    """The last card dealt, to the seat before the leader, is shown and sets trumps."""

    def turn(
        self, hands: Sequence[Sequence[Card]], rest: Sequence[Card], leader: int
    ) -> Trump | None:
        before = ((leader - step) % len(hands) for step in range(1, len(hands) + 1))
        return next((Trump(hands[s][-1].suit, hands[s][-1], s) for s in before if hands[s]), None)
