import pytest

from gurka.domain.cards.card import Card
from gurka.domain.cards.notation import pick_card, read_card
from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.games.setups import legend
from tests.support.playing import ENGINE

FRENCH, SUBSETS = (
    legend(ENGINE.games.rules(ENGINE.games.find(game).rules))
    for game in ("cucumber", "cucumber-subsets")
)


@pytest.mark.parametrize(
    "text",
    ["10H", "10h", "th", "h10", "HT", "♥10", "10♥\ufe0f", "♡ 10", " 10 h ", "\uff11\uff10\uff28"],
)
def test_a_card_may_be_typed_in_many_ways(text):
    assert read_card(text, FRENCH) == "10H"


@pytest.mark.parametrize(("text", "card"), [("Queen of Spades", "QS"), ("sa", "AS"), ("as", "AS")])
def test_names_and_letters_that_could_be_mistaken(text, card):
    assert read_card(text, FRENCH) == card


@pytest.mark.parametrize("text", ["{1,3,7}", "137", "7 3 1", "1,3,7", "{ 3, 1, 7 }"])
def test_a_subset_may_be_typed_in_many_ways(text):
    assert read_card(text, SUBSETS) == "{1,3,7}"


@pytest.mark.parametrize("text", ["", "1H", "11H", "10X", "HH", "10", "{1}", "\x1b[2J", "7" * 9999])
def test_what_is_no_card_is_refused_in_one_short_line(text):
    with pytest.raises(GurkaError) as refusal:
        read_card(text, FRENCH)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 150


def test_a_bare_rank_is_enough_where_suits_mean_nothing():
    hand = [Card("7C"), Card("7H"), Card("QS")]
    assert [pick_card(text, FRENCH, hand, hand) for text in ("7", "q")] == ["7C", "QS"]


def test_cards_refuse_to_be_ordered_by_their_spelling():
    with pytest.raises(TypeError, match="no order of their own"):
        max(Card("10H"), Card("9H"))
