"""Keeping score for real cards, and correcting it."""

import re

import pytest

from tests.support.playing import ENGINE, dump, play_on, scored

SEATS = ("--seat", "Ann", "--seat", "Bo", "--seat", "Cy")
FIX = ("--reason", "a slip", "--yes")


def test_last_cards_are_scored_by_the_rules_and_the_match_resumes(run, club):
    match = run("score", *SEATS, "--json", typed="6 6 J\nkh 2 ♥2\n").json["id"]
    assert club.view(match).scores == (11, 0, 5)
    assert "Ann wins" not in run("score", match, "3", "2", "2").out
    view = run("score", match, "--json", typed="A, 4, 5\n").json
    assert (view["status"], view["scores"], view["places"]) == ("finished", [22, 0, 6], [3, 1, 2])
    audit = run("audit", match, "--json").json
    assert audit["ok"]
    assert set(audit["labels"].values()) == {"reported"}
    assert audit["rounds"][0]["lines"][2]["reason"] == "J is 5 above the lowest card, 6"


def test_audit_says_which_rounds_were_checked_card_by_card(run, club):
    played, reported = play_on(club, club.new(["Ann", "Bo"]).id).id, scored(club, "2 3 4")
    assert "Checked card by card." in run("audit", played).out
    assert "Only reported." in run("audit", reported).out


@pytest.mark.parametrize("game", [game.key for game in ENGINE.games.dealt()])
def test_points_will_do_for_any_game(club, game):
    match = club.keep_score(["Ann", "Bo", "Cy", "Di"], game=game).id
    sides = max(club.view(match).sides) + 1
    while (view := club.view(match)).status == "playing":
        still_in = sides - len(view.out)
        club.report(match, points=[*[0] * (still_in - 1), 13])
    assert club.audit(match).ok
    assert 1 in view.places
    assert len(set(view.places)) > 1


def test_who_led_is_asked_for_only_when_it_matters(run, club):
    match = scored(club, "9 K 4", game="agurk")
    assert "who led" in run("score", match, "9", "9", "4", code=1).err
    run("score", match, "9 9 4 led Bo")
    assert club.view(match).scores == (9, 4, 0)


def test_reported_points_cost_lives_and_the_out_need_no_score(club):
    match = scored(club, [0, 5, 0], [22, 0, 0], [20, 0, 0], [3, 0], game="agurk")
    view = club.view(match)
    assert (view.scores, view.out, view.counters["lives"]) == ((25, 8, 0), (0,), (0, 2, 2))


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("6 6", "a card for each of Ann, Bo and Cy"),
        ("6 6 Z", "'Z' is not a card"),
        ("6H 6H 2", "no more of '6H'"),
        ("6 6 Kn", "--language da, no or sv"),
        ("points 1 2 x", "not a whole number"),
        ("left Di", "names no one seat"),
    ],
)
def test_a_bad_entry_is_explained_and_stops_a_script(run, club, entry, words):
    match = scored(club, "2 3 4")
    assert words in run("score", match, typed=f"{entry}\n5 5 5\n", code=1).err
    assert club.view(match).round == 1


def test_a_leaver_places_last_even_with_the_best_total(run, club):
    match = scored(club, "2 K Q")
    view = run("score", match, "--json", typed="left Ann\nA 2\n").json
    assert (view["places"], view["losers"]) == ([3, 2, 1], [0, 1])


def test_nobody_leaves_a_game_with_teams(run, club):
    match = scored(club, [1, 0], seats=("Ann", "Bo", "Cy", "Di"), game="whist")
    assert "teams" in run("score", match, "left", "Ann", code=1).err


def test_undo_takes_back_rounds_and_leavers(run, club):
    match = scored(club, "2 3 4")
    view = run("score", match, "--json", typed="5 5 9\nleft Bo\nundo\nundo\nend\n").json
    assert (view["scores"], view["places"], view["out"]) == ([0, 1, 2], [1, 2, 3], [])
    assert club.audit(match).ok


def test_a_correction_is_shown_first_and_a_script_must_confirm(run, club, db):
    match = scored(club, "2 2 A", "2 2 A")
    before = dump(db)
    shown = run("correct", match, "--round", 1, "--cards", "2 2 4", "--reason", "x", code=1)
    assert re.search(r"Cy +24, place 3 +14", shown.out)
    assert "--yes" in shown.err
    assert dump(db) == before


def test_a_correction_can_reopen_a_match_and_the_original_stays(run, club):
    match = scored(club, "2 2 A", "2 2 A")
    run("correct", match, "--round", 1, "--cards", "2 2 4", *FIX, "--by", "Bo")
    assert (club.view(match).status, club.stats()) == ("playing", [])
    (change,) = club.audit(match).corrections
    assert (change.author, change.reason) == ("Bo", "a slip")
    assert change.what == "round 1 is Ann 2, Bo 2, Cy 4; it was Ann 2, Bo 2, Cy A"
    assert "Ann 2, Bo 2, Cy A" in run("replay", match).out
    assert club.report(match, cards=["2", "2", "K"]).status == "finished"


def test_a_correction_can_end_a_match_earlier_and_be_taken_back(run, club):
    match = scored(club, [0, 9, 0], [0, 9, 1], [30, 0, 1])
    assert (
        "1 later round will not count"
        in run("correct", match, "--round", 1, "--points", "0 19 0", *FIX).out
    )
    assert club.view(match).places == (1, 3, 2)
    assert len(club.sql("SELECT * FROM round_results")) == 6
    run("correct", match, "--round", 1, "--points", "0 9 0", *FIX)
    assert club.view(match).scores == (30, 18, 2)
    assert club.audit(match).ok


def test_rounds_can_be_dropped_and_inserted(run, club):
    match = scored(club, [1, 0, 0], [0, 2, 0], [0, 0, 3])
    run("correct", match, "--round", 2, "--drop", *FIX)
    run("correct", match, "--round", 1, "--insert", "--points", "0 4 0", *FIX)
    assert [row.points for row in club.score_sheet(match)] == [(0, 4, 0), (1, 0, 0), (0, 0, 3)]


def test_a_correction_that_keeps_somebody_in_stops_where_they_have_no_score(run, club):
    match = scored(club, [30, 0, 0], [30, 0], game="swedish-gurka")
    assert "report them again" in run("correct", match, "--round", 1, "--points", "3 0 0", *FIX).out
    assert (club.view(match).status, club.view(match).round) == ("playing", 1)
    assert club.report(match, points=[1, 2, 3]).scores == (4, 2, 3)
    assert club.audit(match).ok


def test_a_player_and_the_date_can_be_corrected(run, club):
    match = scored(club, [0, 1, 22])
    run("correct", match, "--player", "Ann", "Di", "--date", "2020-02-29", *FIX)
    assert [row.player for row in club.stats(until="2020")] == ["Di", "Bo", "Cy"]
    (row,) = club.sql("SELECT * FROM matches")
    assert row["played_at"] == "2020-02-29T00:00:00Z" != row["entered_at"]
    assert "changes nothing" in run("correct", match, "--player", "Di", "di", *FIX, code=1).err


def test_two_players_who_were_mixed_up_swap_seats(run, club):
    match = scored(club, [0, 1, 22], seats=("Ann", "Bo", "Cyril"))
    scored(club, seats=("Cy", "Di"))
    run("players", "merge", "Cyril", "Cy")
    told = run("correct", match, "--player", "Bo", "cy", *FIX).out
    assert "Bo and Cy swap seats and scores." in told
    assert "Cy 22, place 3 1, place 2" in " ".join(told.split())
    assert (club.view(match).players, club.view(match).scores) == (("Ann", "Cy", "Bo"), (0, 1, 22))
    assert [(row.player, row.losses) for row in club.stats()] == [("Ann", 0), ("Cy", 0), ("Bo", 1)]
    assert club.audit_book().ok


def test_a_match_played_here_cannot_be_corrected(run, club):
    match = club.new(["Ann", "Bo"]).id
    assert "card by card" in run("correct", match, "--date", "2020-01-01", *FIX, code=1).err


def test_a_void_match_counts_nowhere_until_it_is_restored(run, club):
    match = play_on(club, club.new(["Ann", "Bo"]).id).id
    before = club.stats()
    run("void", match, "--reason", "a test")
    assert club.stats() == []
    for view in ("match_results", "round_results", "hands", "plays"):
        assert club.sql(f"SELECT * FROM {view}") == []
    run("void", match, "--undo")
    assert club.stats() == before != []
    assert club.audit(match).ok


def test_a_void_match_takes_no_moves(run, club):
    match = club.new(["Ann", "Bo"]).id
    card = club.view(match, "Ann").ask.options[0]
    run("void", match, "--reason", "a test")
    assert "void" in run("move", match, "--as", "Ann", card, code=1).err
    run("void", match, "--undo")
    assert club.move(match, "Ann", card).trick == (card,)


def test_a_reported_match_can_be_abandoned(club):
    assert club.audit(club.abandon(scored(club, "2 3 4")).id).ok
