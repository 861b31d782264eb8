"""Real cards, scored from bids and tricks."""

import pytest

from gurka import GurkaError
from gurka.service.scorepads.correcting import correct
from gurka.service.scorepads.correction import Correction
from gurka.service.scorepads.written_round import WrittenRound
from tests.support.playing import scored

FOUR = ("Ann", "Bo", "Cy", "Di")


def test_spades_counts_bags_and_nil_across_rounds(club):
    match = scored(club, seats=FOUR, game="spades")
    view = club.report(match, bids=[3, 0, 2, 2], tricks=[6, 0, 5, 2])
    assert (view.scores, view.counters, view.unknown) == (
        (56, 120, 56, 120),
        {"bags": (6, 0, 6, 0)},
        (),
    )
    view = club.report(match, bids=[2, 0, 2, 5], tricks=[4, 1, 4, 4])
    assert (view.scores[:2], view.counters["bags"][:2], view.doubt) == ((0, -29), (0, 1), None)
    assert club.audit(match).ok


def test_bags_are_not_known_while_a_round_is_in_points(club, services):
    match = scored(club, [56, 120], seats=FOUR, game="spades")
    assert club.view(match).unknown == ("bags",)
    view = club.report(match, bids=[3, 3, 3, 3], tricks=[4, 3, 3, 3])
    assert (view.doubt, view.warning, view.unknown) == (None, None, ("bags",))
    audit = club.audit(match)
    assert (audit.doubts, audit.in_part) == ({}, False)
    assert audit.notes[-1] == "Round 1 was given as points, so the bags are not known."
    written = WrittenRound(bids=[3, "nil", 2, 2], tricks=[6, 0, 5, 2])
    correct(services.matches, match, Correction(round=1, written=written), "Ann", "found the slip")
    assert (club.view(match).unknown, club.view(match).counters["bags"][0]) == ((), 7)
    assert (
        "round 1 is Ann bid 3 and took 6, Bo bid 0 and took 0"
        in club.audit(match).corrections[0].what
    )


def test_oh_hell_knows_each_rounds_hand_and_counts_the_tricks(club):
    match = scored(club, game="oh-hell", options={"hand_sizes": [3, 2]})
    assert (club.view(match).takes, club.view(match).tricks_due) == (
        ("bids", "tricks", "points"),
        3,
    )
    club.report(match, bids=[1, 0, 1], tricks=[1, 1, 1])
    assert club.report(match, bids=[0, 2, 1], tricks=[0, 2, 0]).scores == (21, 13, 11)
    rows = club.sql("SELECT tricks FROM round_results WHERE seat = 1 ORDER BY round")
    assert [row["tricks"] for row in rows] == [1, 2]
    entered = club.score_sheet(match)[1].entered
    assert (entered.bids, entered.tricks, entered.points) == ((0, 2, 1), (0, 2, 0), ())


@pytest.mark.parametrize(("tricks", "known"), [([5, 2, 4, 2], (5, 2, 4, 2)), ([9, 4], ())])
def test_whist_takes_tricks_by_seat_or_by_team(club, tricks, known):
    match = scored(club, seats=FOUR, game="whist")
    assert club.report(match, tricks=tricks).scores == (3, 0, 3, 0)
    assert club.score_sheet(match)[0].tricks == known


@pytest.mark.parametrize(
    ("bids", "tricks", "words"),
    [
        ([3, 3, 3, 3], [3, 3, 3, 3], "Round 1 of Spades has 13 tricks, not 12."),
        ([14, 3, 3, 3], [4, 3, 3, 3], "Round 1 of Spades has 13 cards a hand, so nobody bids 14."),
    ],
)
def test_counts_that_do_not_fit_the_hands_are_doubted(club, bids, tricks, words):
    assert (
        club.report(scored(club, seats=FOUR, game="spades"), bids=bids, tricks=tricks).doubt
        == words
    )


@pytest.mark.parametrize(
    ("game", "told", "words"),
    [
        ("spades", {"bids": [3, 3, 3, 3], "tricks": [-1, 8, 3, 3]}, "Nobody can bid or take -1"),
        ("spades", {"tricks": [4, 3, 3, 3]}, "Give a bid for each of Ann, Bo, Cy and Di"),
        ("spades", {"bids": [4, 3, 3, 3]}, "Give tricks for each of"),
        ("spades", {"tricks": [4, 3, 3, 3], "points": [1, 2]}, "only one of them"),
        ("whist", {"bids": [3, 3, 3, 3], "tricks": [4, 3, 3, 3]}, "without bids"),
        ("hearts", {"tricks": [4, 3, 3, 3]}, "cannot be scored from tricks"),
    ],
)
def test_what_cannot_be_scored_is_refused(club, game, told, words):
    match = scored(club, seats=FOUR, game=game)
    with pytest.raises(GurkaError, match=words):
        club.report(match, **told)
    assert club.view(match).round == 0
