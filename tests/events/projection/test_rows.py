"""The rows that a round leaves for SQL and the statistics."""

import pytest

from tests.support.playing import play_on, scored


def rows(club, columns, view):
    return sorted(tuple(row.values()) for row in club.sql(f"SELECT {columns} FROM {view}"))


@pytest.fixture
def played(club):
    """Ann keeps KD and Bo 2C. The second round is dealt, and so must be in no row."""
    match = club.new(["Ann", "Bo"], seed=1, options={"hand_size": 3}).id
    for seat, card in ((0, "6D"), (1, "2D"), (0, "4C"), (1, "9D")):
        club.move(match, seat, card)


def test_hands_are_those_dealt_and_say_which_card_was_kept(club, played):
    assert rows(club, "round, seat, rank, card, kept", "hands") == [
        (1, 0, 4, "4C", 0),
        (1, 0, 6, "6D", 0),
        (1, 0, 13, "KD", 1),
        (1, 1, 2, "2C", 1),
        (1, 1, 2, "2D", 0),
        (1, 1, 9, "9D", 0),
    ]


def test_plays_are_numbered_from_one_and_name_the_taker(club, played):
    assert rows(club, "round, trick, position, seat, card, rank, won", "plays") == [
        (1, 1, 1, 0, "6D", 6, 1),
        (1, 1, 2, 1, "2D", 2, 0),
        (1, 2, 1, 0, "4C", 4, 0),
        (1, 2, 2, 1, "9D", 9, 1),
    ]


def test_a_rounds_last_rank_is_that_of_the_card_kept(club, played):
    assert rows(club, "seat, points, total, tricks, last_rank", "round_results") == [
        (0, 11, 11, 1, 13),
        (1, 0, 0, 1, 2),
    ]


def test_where_every_card_is_played_the_last_rank_is_from_the_last_trick(club):
    match = club.new(["Ann", "Bo"], game="agurk", seed=1, options={"hand_size": 3}).id
    play_on(club, match, moves=6)
    last = rows(club, "seat, rank", "plays WHERE trick = 3")
    assert rows(club, "seat, last_rank", "round_results") == last != []


def test_a_leavers_rounds_stop_where_they_left(club, run):
    match = scored(club, [1, 2, 3])
    run("score", match, "left", "Ann")
    club.report(match, points=[4, 22])
    assert rows(club, "seat, rounds, total, place, lost", "match_results") == [
        (0, 1, 1, 3, 1),
        (1, 2, 6, 1, 0),
        (2, 2, 25, 2, 1),
    ]
