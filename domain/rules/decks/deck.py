from abc import abstractmethod

from gurka.domain.cards.card import Card
from gurka.domain.rules.rule import Rule


class Deck(Rule):
    style = "plain"  # how the cards are shown: french, italian, subsets or plain

    @abstractmethod
    def cards(self) -> tuple[Card, ...]:
        """Every card, copies included, suit by suit and weakest rank first.

        Deals are shuffles of this order, so it may never change.
        """
