"""The examples of the rule book."""

import pytest

from gurka.domain.errors.refused import Refused
from tests.support.playing import ENGINE, Round, play_on

SUBSETS = "cucumber-subsets"


@pytest.mark.parametrize(("led", "legal"), [("8H", {"3C", "9C", "KC"}), ("10H", {"3C", "KC"})])
def test_a_later_player_matches_the_highest_card_or_gives_up_the_lowest(led, legal):
    assert Round("cucumber", "8H 10H 2H", "3C 9C KC").play(led).legal == legal


def test_the_card_to_beat_is_the_highest_so_far_and_not_the_last():
    table = Round("cucumber", "QH 2H 3H", "2D 4D 5D", "3C 9C KC").play("QH", "2D")
    assert table.legal == {"3C", "KC"}


@pytest.mark.parametrize(("led", "legal"), [("8H", {"9C", "KC"}), ("AH", {"3C"})])
def test_must_beat_allows_the_lowest_only_when_nothing_is_high_enough(led, legal):
    assert Round("cucumber", "8H AH 2H", "3C 9C KC", must_beat=True).play(led).legal == legal


def test_a_refusal_says_what_to_play():
    with pytest.raises(Refused, match=r"^Play a 10 or higher, or your lowest card, the 3\.$"):
        Round("cucumber", "8H 10H 2H", "3C 9C KC").play("10H", "9C")


@pytest.mark.parametrize(("game", "taker"), [("cucumber", 1), ("cucumber-earliest", 0)])
def test_of_equal_highest_cards_the_variant_decides(game, taker):
    assert Round(game, "9H 2H", "9C 2C", "4D 5D").play("9H", "9C", "4D").takers == [taker]


def test_last_cards_score_their_distance_from_the_lowest():
    row = Round("cucumber", "AH 6H", "AC 6C", "AD JD").play("AH", "AC", "AD").row
    assert row.points == (0, 0, 5)
    assert row.lines[2].reason == "J is 5 above the lowest card, 6"


def test_with_subsets_every_minimal_card_is_lowest():
    table = Round(SUBSETS, "{7} {6} {5}", "{1} {2} {1,2}").play("{7}")
    assert table.legal == {"{1}", "{2}"}


@pytest.mark.parametrize(("third", "taker"), [("{2,3}", 0), ("{1,3}", 2)])
def test_with_subsets_only_a_card_that_contains_the_highest_replaces_it(third, taker):
    table = Round(SUBSETS, "{1} {5}", "{2} {6}", f"{third} {{7}}")
    assert table.play("{1}", "{2}", third).takers == [taker]


def test_with_subsets_a_card_is_measured_against_the_smallest_it_contains():
    table = Round(SUBSETS, "{5} {1}", "{6} {1,2,3}", "{7} {4,5}")
    assert table.play("{5}", "{6}", "{7}").row.points == (0, 2, 0)


@pytest.mark.parametrize(
    ("game", "options", "taker"),
    [
        (SUBSETS, {}, 2),
        (SUBSETS, {"ties": "first"}, 0),
        ("cucumber-earliest", {"cards": "subsets"}, 0),
    ],
)
def test_the_two_variants_combine(game, options, taker):
    table = Round(game, "{1,2} {5}", "{3} {6}", "{1,2} {7}", copies=2, **options)
    assert table.play("{1,2}", "{3}", "{1,2}").takers == [taker]


@pytest.mark.parametrize(
    ("variant", "swapped"),
    [("cucumber-earliest", {"FirstHighest"}), (SUBSETS, {"SubsetDeck", "ByInclusion"})],
)
def test_a_variant_only_swaps_classes(variant, swapped):
    def classes(game):
        return [
            type(rule).__name__ for rule in ENGINE.games.rules(ENGINE.games.find(game).rules).names
        ]

    pairs = zip(classes("cucumber"), classes(variant), strict=True)
    assert {new for old, new in pairs if new != old} == swapped


@pytest.mark.parametrize(("limit", "reason"), [(5, "no-deal"), (4, "over-limit")])
def test_a_total_at_the_limit_survives_and_one_above_does_not(limit, reason):
    table = Round("cucumber", "AH 6H", "AD JD", limit=limit).play("AH", "AD")
    assert table.state.outcome.reason == reason


def test_everyone_over_the_limit_loses_and_equal_totals_share_a_place():
    table = Round("cucumber", "AH 2H", "AC 2C", "AD 3D", "AS 9S", "KS 8S", limit=5)
    outcome = table.play("AH", "AC", "AD", "AS", "8S").state.outcome
    assert (outcome.places, outcome.losers) == ((1, 1, 3, 4, 5), (3, 4))


def test_the_start_passes_round_the_table_and_totals_run_on(club):
    match = club.new(["Ann", "Bo", "Cy"], options={"rounds": 4, "limit": 1000}, seed=1).id
    view = play_on(club, match)
    assert [step.view.leader for step in club.replay(match) if step.move == 0] == [0, 1, 2, 0]
    points = [row.points for row in club.score_sheet(match)]
    assert view.scores == tuple(map(sum, zip(*points, strict=True)))
