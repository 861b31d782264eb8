"""`Hand` alone. Its order is a mock, and its cards are bare objects with only a suit."""

from unittest.mock import Mock, create_autospec

from gurka.domain.cards.comparison import Comparison
from gurka.domain.hand import Hand
from gurka.domain.rules.orders.card_order import CardOrder

A, B, C, D = (Mock(spec=["suit"], suit=suit) for suit in ("red", "red", "blue", "green"))


def order_with(*less):
    """An order in which only the given pairs, lower card first, can be compared."""

    def compare(card, other):
        if card is other:
            return Comparison.EQUAL
        if (card, other) in less:
            return Comparison.LESS
        return Comparison.GREATER if (other, card) in less else Comparison.INCOMPARABLE

    order = create_autospec(CardOrder, instance=True)
    order.compare.side_effect = compare
    order.at_least.side_effect = lambda card, other: card is other or (other, card) in less
    return order


def test_in_a_total_order_the_lowest_card_is_the_minimum():
    hand = Hand(order_with((A, B), (B, C), (A, C)), (C, A, B))
    assert hand.lowest() == (A,)


def test_every_minimal_card_is_lowest_where_there_is_no_minimum():
    hand = Hand(order_with((A, C), (B, C)), (A, B, C))
    assert [hand.is_lowest(card) for card in (A, B, C)] == [True, True, False]


def test_a_card_that_compares_with_no_other_is_lowest():
    assert Hand(order_with((A, B)), (A, B, D)).lowest() == (A, D)


def test_equal_cards_are_all_lowest():
    assert Hand(order_with((A, B)), (A, B, A)).lowest() == (A, A)


def test_an_empty_hand_has_no_lowest_card():
    assert Hand(order_with(), ()).lowest() == ()


def test_it_can_match_a_card_only_with_one_at_least_as_high():
    hand = Hand(order_with((A, B), (B, C)), (B,))
    assert [hand.can_match(card) for card in (A, B, C, D)] == [True, True, False, False]


def test_it_tells_its_cards_and_suits_without_asking_the_order():
    order = order_with()
    hand = Hand(order, (A, C))
    assert (len(hand), list(hand), A in hand, B in hand) == (2, [A, C], True, False)
    assert (hand.has_suit("blue"), hand.has_suit("green")) == (True, False)
    assert order.mock_calls == []
