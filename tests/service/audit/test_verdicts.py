"""Audit of where a log ends, and of what it leaves unchecked."""

import pytest

from tests.support.playing import scored, tamper


@pytest.mark.parametrize("end", [0, 2])
def test_events_beyond_the_head_are_caught(club, db, end):
    match = club.new(["Ann", "Bo"], seed=1).id
    tamper(db, f"UPDATE heads SET version = {end}")
    fault = club.audit(match).fault
    assert (fault.version, fault.check) == (end + 1, "chain")


def test_a_head_with_another_hash_is_caught_at_the_last_event(club, db):
    match = club.new(["Ann", "Bo"], seed=1).id
    tamper(db, "UPDATE heads SET hash = zeroblob(32)")
    fault = club.audit(match).fault
    assert (fault.version, fault.check) == (4, "chain")


def test_a_reported_match_is_not_claimed_to_have_checked_deals_or_moves(club):
    result = club.audit(scored(club, "2 3 4"))
    assert result.checks == {
        "chain": "ok",
        "deals": "unchecked",
        "moves": "unchecked",
        "scores": "ok",
    }
    assert result.notes == (
        "It was played with real cards, so the record is what the table wrote down.",
    )


def test_a_round_whose_score_fails_the_chain_gets_no_receipt(club, db):
    match = scored(club, "2 3 4", "2 3 4")
    last = "SELECT max(version) FROM events WHERE type = 'round_scored'"
    tamper(db, f"UPDATE events SET at = 42 WHERE version = ({last})")
    result = club.audit(match)
    assert (list(result.receipts), [row.round for row in result.rounds]) == ([1], [1])


def test_sides_that_the_rules_do_not_give_are_caught(club, db):
    match = club.new(["Ann", "Bo", "Cy"], seed=1).id
    sides = "json_set(data, '$.sides', json('[0, 0, 1]'))"
    tamper(db, f"UPDATE events SET data = {sides} WHERE version = 1")
    result = club.audit(match)
    assert (result.checks["moves"], result.game, result.players) == ("failed", "", ())
