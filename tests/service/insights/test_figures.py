from math import log
from random import Random

import pytest

from gurka.domain.cards.legend import Legend
from gurka.events.projection.luck import RANK
from gurka.service.insights.fair_cards import compared
from gurka.service.insights.intervals import estimate
from gurka.service.insights.measures import MEASURES
from gurka.service.insights.total import Total
from tests.support.playing import play_on
from tests.support.sweeps import sweep

DECK = Legend("french", ("S",), {"2": 2, "A": 14}, True)


def total(values):
    return Total(len(values), len(values), sum(values), 0, sum(v * v for v in values))


@pytest.mark.parametrize(
    ("measure", "values", "right"),
    [
        ("bids-made", [1] * 8 + [0] * 2, (0.8, 0.490, 0.943)),  # Wilson's
        ("points", [2, 4, 4, 4, 5, 5, 7, 9], (5, 3.212, 6.788)),  # Student's
        ("tricks", [0, 0, 4], (1.333, 0, 7.070)),
        ("thinking", [log(1), log(4), log(16)], (4, 0.128, 125.2)),
    ],
)
def test_intervals_are_the_textbook_ones(measure, values, right):
    assert estimate(total(values), MEASURES[measure]) == pytest.approx(right, rel=2e-3)


@pytest.mark.parametrize("values", [[3], [3, 3]])
def test_samples_with_no_spread_claim_no_interval(values):
    assert estimate(total(values), MEASURES["points"]) == (3, None, None)


def test_partners_who_share_a_result_are_one_piece_of_evidence(club):
    for seed in range(4):
        seats = ["bot:random"] * 4
        club.new(seats, game="briscola", options={"wins": 1}, seed=seed)
    (row,) = club.insights("wins", by="nothing", bots=True)
    assert (row.samples, row.value) == (16, 0.5)
    assert (row.low, row.high) == pytest.approx((0.215, 0.785), abs=1e-3)  # as of 8, not of 16


def test_cards_that_are_truly_bad_are_called_so():
    rng = Random(1)
    hands = [rng.gauss(7.5, 1) for _ in range(100)]
    bad = Total(100, 100, sum(hands), 800, sum((hand - 8) ** 2 for hand in hands))
    (row,) = compared("whist", "Ann", {RANK: bad}, DECK)
    assert row.verdict.startswith("unusually low")
    assert row.got < row.low < row.fair == 8 < row.high


@sweep
@pytest.mark.parametrize(
    ("game", "options"),
    [("whist", {"target": 25}), ("briscola", {"wins": 8}), ("oh-hell", {})],
)
def test_a_fair_shuffle_is_outside_its_range_about_one_time_in_twenty(club, game, options):
    chances = []
    for seed in range(25):
        seats = ["bot:random", "bot:highest", "bot:random", "bot:random"]
        club.new(seats, game=game, options=options, seed=seed, tags=[f"t{seed}"])
        rows = club.fair_cards(player="bot:highest", tag=f"t{seed}")
        chances += [row.chance for row in rows if row.chance is not None]
    assert len(chances) > 80
    assert sum(chance < 0.05 for chance in chances) <= 0.11 * len(chances)
    assert 0.3 < sum(chance < 0.5 for chance in chances) / len(chances) < 0.7


def test_what_matters_follows_from_the_rules_and_not_from_the_key(club, run, tmp_path):
    (tmp_path / "ours.toml").write_text('key = "gherkin"\nextends = "spades"\n')
    for game, options in ((tmp_path / "ours.toml", {"target": 1}), ("cucumber", {"limit": 3})):
        play_on(club, club.new(["Ann", *["bot:greedy"] * 3], game=game, options=options, seed=1).id)
    shown = {h.game: {one.measure for one in h.figures} for h in club.highlights(player="Ann")}
    assert shown["gherkin"] >= {"bids-made", "tricks"}
    assert shown["gherkin"] & {"last-card"} == shown["cucumber"] & {"bids-made", "tricks"} == set()
    assert "last-card" in shown["cucumber"]
    assert "last card" not in run("stats", "game", "gherkin").out.lower()
    assert "last card" in run("stats", "game", "cucumber").out.lower()
    assert "Bids made" in run("stats", "player", "Ann").out
