from gurka.domain.cards.card import Card
from gurka.domain.cards.comparison import Comparison
from gurka.domain.errors.bad_rules import BadRules
from gurka.domain.rules.decks.deck import Deck
from gurka.domain.rules.orders.card_order import CardOrder


class ByInclusion(CardOrder):
    """A card is higher than the cards it contains, so most pairs cannot be compared. A lowest
    card is one that contains no other, and a card's value is its size.
    """

    def __init__(self, deck: Deck) -> None:
        if deck.style != "subsets":
            raise BadRules('It needs deck = "subsets".')

    def compare(self, card: Card, other: Card) -> Comparison:
        if card.members == other.members:
            return Comparison.EQUAL
        if card.members < other.members:
            return Comparison.LESS
        return Comparison.GREATER if card.members > other.members else Comparison.INCOMPARABLE

    def value(self, card: Card) -> int:
        return len(card.members)
