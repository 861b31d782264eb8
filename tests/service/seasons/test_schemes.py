"""Reading, applying and saving a club's scheme."""

import pytest

from gurka.domain.errors.gurka_error import GurkaError
from gurka.service.players.forgetting import forget_player
from gurka.service.seasons.amounts import exactly, read_amounts
from tests.support.books import edit
from tests.support.playing import play_on
from tests.support.seasons import points_of, result


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("5,3,1", "5 3 1"),
        (" 5, 3 ,1", "5 3 1"),
        ("5 3 1", "5 3 1"),
        ("2.5,1/3,-1", "2.5 1/3 -1"),
        ("2,5; 1,5; 1;", "2.5 1.5 1"),
        ("1\N{VULGAR FRACTION ONE HALF},\N{MINUS SIGN}.5", "1.5 -0.5"),
    ],
)
def test_points_are_read_as_people_write_them(typed, meant):
    assert [exactly(amount) for amount in read_amounts(typed)] == meant.split()


def test_a_bad_scheme_is_refused_with_its_cause(club):
    for asked, cause in [
        ({"points": "5,,1"}, "a number is missing"),
        ({"points": "5,3 1"}, "'3 1' is not a number"),
        ({"points": "5,nan"}, "'nan' is not a number"),
        ({"points": "1/0"}, "not a number"),
        ({"points": "1000001"}, "limit of 1,000,000"),
        ({"points": [1] * 51}, "at most 50 places"),
        ({"points": [1 / 3]}, "Write a fraction"),
        ({"points": {1: [3]}}, "a table has 2 to"),
        ({"best": 0}, "from 1 to"),
        ({"attendance": "some"}, "not a number of points"),
        ({"per": "year"}, "per evening or per match"),
        ({"game": "snap"}, "no game 'snap'"),
        ({"tags": "2026"}, "takes no 'tags'"),
    ]:
        with pytest.raises(GurkaError, match=cause):
            club.league(**asked)


def test_ties_share_their_places_and_equal_points_a_rank(club):
    result(club, {"Ann": 9, "Bo": 9, "Cy": 5, "Di": 5})
    rows = [(row.rank, row.player, row.points) for row in club.league([5, 3, 1])]
    assert rows == [(1, "Ann", 4), (1, "Bo", 4), (3, "Cy", 0.5), (3, "Di", 0.5)]


def test_a_team_takes_one_place_and_each_of_it_gets_the_points(club):
    result(club, {"Ann": 1, "Bo": 0}, partners=["Cy", "Di"])
    assert points_of(club.league([5, 3, 1])) == {"Ann": 5, "Cy": 5, "Bo": 3, "Di": 3}


def test_table_size_best_results_and_attendance(club):
    result(club, {"Ann": 2, "Bo": 1}, "2026-01-02")
    result(club, {"Ann": 1, "Bo": 3, "Cy": 2}, "2026-01-02")
    result(club, {"Ann": 1, "Bo": 2}, "2026-01-09")
    points = {None: [2, 0], 3: [6, 4, 1]}
    assert points_of(club.league(points)) == {"Bo": 8, "Cy": 4, "Ann": 3}
    best = {"points": points, "best": 1, "attendance": 0.5}
    assert points_of(club.league(**best)) == {"Bo": 7, "Cy": 4.5, "Ann": 3}
    assert points_of(club.league(**best, per="match")) == {"Bo": 7.5, "Cy": 4.5, "Ann": 3.5}
    assert [(row.rank, row.points) for row in club.league(**best, player="Ann")] == [(3, 3)]
    account = club.league_account("ann", **best)
    assert [(r.points, r.counts) for r in account.results] == [(2, True), (1, False), (0, False)]
    assert account.sum == "2 from the best 1 of 3 results, and 1 for 2 evenings: 3 in all."


def test_void_matches_forks_and_bots_stay_out(club):
    match = club.new(["Ann", "bot:random"], options={"rounds": 1}, seed=1, tags=["cup"]).id
    play_on(club, match)
    before = club.league([5, 3])
    assert [(row.player, row.matches) for row in before] == [("Ann", 1)]
    assert play_on(club, club.fork(match, 1, tags=["cup"]).id).status == "finished"
    club.void(result(club, {"Ann": 2, "Bo": 1}, tags=["cup"]), "twice", by="Bo")
    assert club.league([5, 3]) == club.league([5, 3], tag="cup") == before


def test_a_saved_scheme_is_followed_amended_and_removed_on_record(club):
    club.save_scheme("Cup", [10, 4], by="Ann")
    assert club.league(tag="cup") == []
    for _ in range(2):
        result(club, {"Ann": 2, "Bo": 1}, tags=["cup"])
    receipt = club.receipt()
    assert points_of(club.league(tag="CUP")) == {"Ann": 20, "Bo": 8}
    assert points_of(club.league(tag="cup", best=1)) == {"Ann": 10, "Bo": 4}
    assert points_of(club.league([1], tag="cup")) == {"Ann": 2, "Bo": 0}
    for _ in range(2):
        assert club.save_scheme("cup", best=1, by="Bo").scheme.points == ("10", "4")
    assert [(saved.tag, saved.author) for saved in club.schemes()] == [("cup", "Bo")]
    club.remove_scheme("cup", by="Ann")
    assert points_of(club.league(tag="cup")) == {"Ann": 6, "Bo": 4}
    assert [change.author for change in club.changes()] == ["Ann", "Bo", "Ann"]
    verdict = club.audit_book(against=receipt)
    assert verdict.ok
    assert "removed the scheme of 'cup'" in str(verdict.since)
    with pytest.raises(GurkaError, match="No scheme is saved"):
        club.remove_scheme("cup")


def test_audit_finds_a_scheme_that_was_edited_by_hand(club, db):
    result(club, {"Ann": 2, "Bo": 1}, tags=["cup"])
    club.save_scheme("cup", [5, 3])
    edit(db, """UPDATE book_changes SET new = replace(new, '"3"', '"9"')""")
    assert not club.audit_book().ok


def test_a_scheme_follows_its_tag_when_a_name_in_it_is_forgotten(club, services):
    result(club, {"Zelda": 2, "points": 1}, tags=["Zelda cup"])
    club.save_scheme("zelda cup", [7, 2], game="points", by="Zelda")
    for name in ("Zelda", "points"):
        forget_player(services.accounts, services.matches, name, "Bo")
    (saved,) = club.schemes()
    assert "zelda" not in repr(saved).lower()
    assert [row.points for row in club.league(tag=saved.tag)] == [7, 2]
    assert club.audit_book().ok
