"""What must hold of the rating model, whatever its settings."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.ratings import CHOSEN, rated
from benchmarks.simulated_clubs import PLAYERS, clubs
from gurka.domain.limits import MAX_SEATS
from gurka.service.stats.rating import cautious_rating, rate

NEW = (25, 25 / 3)
SLACK = 1e-9  # sums in another order
skills = st.tuples(st.floats(-20, 70), st.floats(0.5, 25 / 3))


def places_by(scores):
    return [1 + sum(other > own for other in scores) for own in scores]


def figures(skill):
    return skill[0], cautious_rating(*skill)


@st.composite
def tables(draw):
    """Places in any order of seats, with ties, and how many partners each side has."""
    partners = draw(st.sampled_from([1, 1, 2, 3]))
    sides = draw(st.integers(2, MAX_SEATS // partners))
    scores = draw(st.lists(st.integers(0, sides), min_size=sides, max_size=sides))
    return places_by(scores), partners


@settings(max_examples=300)
@given(tables(), skills)
def test_among_equals_a_better_place_gains_more_and_equal_places_the_same(table, skill):
    places, partners = table
    after = rate([[skill] * partners for _ in places], places)
    seats = [
        (place, figures(one)) for place, side in zip(places, after, strict=True) for one in side
    ]
    for (better, own), (worse, others) in combinations(sorted(seats), 2):
        if better == worse:
            assert own == pytest.approx(others, abs=SLACK)
        else:
            assert own[0] > others[0]
            assert own[1] > others[1]


@settings(max_examples=200)
@given(tables(), st.data())
def test_at_any_table_the_seats_do_not_matter_and_placing_better_never_costs(table, data):
    places, partners = table
    sides = [[data.draw(skills) for _ in range(partners)] for _ in places]
    after = rate(sides, places)
    order = data.draw(st.permutations(range(len(places))))
    moved = rate([sides[n] for n in order], [places[n] for n in order])
    for side, was in zip(moved, order, strict=True):
        assert side == [pytest.approx(skill, abs=SLACK) for skill in after[was]]
    better = [places[0] - data.draw(st.integers(1, places[0])), *places[1:]]
    improved = rate(sides, places_by([-place for place in better]))
    for high, low in zip(figures(improved[0][0]), figures(after[0][0]), strict=True):
        assert high >= low - SLACK


@pytest.mark.parametrize("seats", range(2, MAX_SEATS + 1))
def test_one_match_settles_nothing_however_large_the_table(seats):
    regulars = [[(25, 1)]] * (seats - 1)
    ((rating, uncertainty),), *_ = rate([[NEW], *regulars], range(1, seats + 1))
    assert 25 < rating < NEW[0] + NEW[1] * 1.1
    assert NEW[1] * 0.75 < uncertainty < NEW[1]


def test_the_model_is_the_one_whose_figures_are_published():
    club = next(one for one in clubs(1, 1) if one.kind == "2 to 8")
    found = [NEW] * PLAYERS
    for sides, places in club.record:
        after = rate([[found[player]] for (player,) in sides], places)
        for (player,), (skill,) in zip(sides, after, strict=True):
            found[player] = skill
    assert found == [pytest.approx((one.mu, one.sigma)) for one in rated(CHOSEN, club.record)]
