from collections.abc import Sequence

from gurka.domain.cards.card import Card
from gurka.domain.rules.decks.contents import ranks_of
from gurka.domain.rules.decks.deck import Deck
from gurka.domain.rules.tricks.hand_rule import HandRule
from gurka.domain.rules.tricks.trick_rule import TrickRule


class ByHandRules(TrickRule):
    """The earliest card that meets every hand rule takes the trick. The taker leads next."""

    def __init__(self, deck: Deck, hand_rules: Sequence[HandRule]) -> None:
        self._ranks = ranks_of(deck)
        self._rules = hand_rules

    def winner(self, cards: Sequence[Card], trump: str | None) -> int | None:
        for position, card in enumerate(cards):
            if all(rule.takes(tuple(cards), card, trump, self._ranks) for rule in self._rules):
                return position
        return None
