import pytest

from gurka.domain.errors.bad_rules import BadRules
from gurka.domain.errors.missing_rules import MissingRules
from gurka.domain.games.options import option_values, with_options
from gurka.domain.rules.assembly import assemble
from gurka.domain.state.rule_spec import RuleSpec
from tests.support.playing import ENGINE

CUCUMBER = ENGINE.games.find("cucumber")
DEFAULTS = {
    "hand_size": 6,
    "limit": 21,
    "ties": "last",
    "must_beat": False,
    "cards": "standard",
    "copies": 1,
    "rounds": None,
}


def test_the_defaults_are_the_rule_books():
    assert option_values(CUCUMBER) == DEFAULTS


def test_options_combine_in_any_order():
    chosen = {"copies": 3, "cards": "subsets", "must_beat": True, "ties": "first", "rounds": 2}
    game = with_options(CUCUMBER, chosen)
    assert option_values(game) == DEFAULTS | chosen
    assert game == with_options(CUCUMBER, dict(reversed(chosen.items())))
    assert game == with_options(with_options(CUCUMBER, {"copies": 3}), chosen | {"copies": 3})


def test_swapping_the_deck_keeps_its_copies():
    game = with_options(with_options(CUCUMBER, {"copies": 2}), {"cards": "subsets"})
    assert option_values(game)["copies"] == 2


def test_values_may_be_typed():
    typed = {"Must-Beat": "Yes", "limit": " 30", "ties": "FIRST", "rounds": "none"}
    values = {"must_beat": True, "limit": 30, "ties": "first"}
    assert option_values(with_options(CUCUMBER, typed)) == DEFAULTS | values


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"limt": 3}, "no option 'limt'. Did you mean 'limit'"),
        ({"limit": "lots"}, "limit cannot be 'lots': expected a whole number"),
        ({"limit": True}, "limit cannot be True"),
        ({"hand_size": 0}, "at least 1"),
        ({"copies": 10**9}, "at most 16"),
        ({"ties": "middle"}, "choose last or first"),
        ({"must_beat": 2}, "choose false or true"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(options, words):
    with pytest.raises(BadRules, match=words):
        with_options(CUCUMBER, options)


def test_a_rule_from_a_later_release_is_missing_rather_than_replaced():
    with pytest.raises(MissingRules, match="version 99"):
        assemble([*CUCUMBER.rules, RuleSpec("scoring", "last-card", 99, {})], {})
