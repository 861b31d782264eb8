"""What audit says of matches with real cards."""

import gurka
from gurka.service.scorepads.scorekeeping import void_match
from tests.support.playing import scored

FOUR = ("Ann", "Bo", "Cy", "Di")


def test_a_clean_match_does_not_read_as_a_doubtful_one(run, club):
    match = scored(club, "2 3 4")
    one, every = run("audit", match), run("audit")
    assert "every point follows by the rules from what was written down" in one.out
    said = one.out + one.err + every.out + every.err
    assert [words for words in ("not checked", "in part", "doubt", "cannot") if words in said] == []
    verdict = club.audit(match)
    assert (verdict.complete, verdict.checks["deals"], verdict.in_part) == (
        False,
        "unchecked",
        False,
    )


def test_doubtful_rounds_are_listed_but_are_no_fault(run, club, services):
    match = scored(club, [5, 8, 13, 0], [-4, 60, 0, 0], seats=FOUR, game="hearts")
    doubt = "A round of Hearts totals 26 or 78, not 56."
    assert (club.audit(match).ok, club.audit(match).doubts) == (True, {2: doubt})
    shown = run("audit", match).out
    assert f"Round 2 is doubtful. {doubt}" in shown
    assert "every point" not in shown
    assert f"Match {match[:8]}, round 2: {doubt}" in run("audit").out
    void_match(services.matches, match, "Ann", "a test")
    assert doubt not in run("audit").out


def test_a_summary_counts_the_doubts_that_it_does_not_list(run, club):
    for _ in range(3):
        scored(club, *[[1, 1, 1]] * 9)
    shown = run("audit").out
    assert (shown.count("somebody scores 0"), "27 rounds" in shown, "and 7 more" in shown) == (
        20,
        True,
        True,
    )


def test_points_that_no_rule_can_check_are_taken_as_written(run, club):
    anything, hearts = (
        scored(club, [1, 2, 3], game="points"),
        scored(club, [5, 8, 13, 0], seats=FOUR, game="hearts"),
    )
    assert (club.audit(anything).as_written, club.audit(hearts).as_written) == ((1,), ())
    assert "Taken as written." in run("audit", anything).out


def test_without_its_rules_a_match_with_real_cards_is_checked_only_in_part(run, db):
    game = gurka.GameBuilder("ours", extends="cucumber").playing_rule(lambda *_: True)
    with gurka.open(db, rules=[game]) as club:
        match = scored(club, "2 3 4")
    assert "only in part" in run("audit", match).err
    assert "1 could be checked only in part" in run("audit").out
