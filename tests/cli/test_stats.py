import re

import pytest

from gurka.service.players.signing_in import secret_digest
from gurka.service.stats.rating import rate
from tests.support.playing import play_on, scored, tamper

WINS = {"Ann": [0, 5, 22], "Bo": [5, 0, 22], "Cy": [22, 5, 0]}


def season(club, *winners, **table):
    return [scored(club, WINS[name], **table) for name in winners]


def test_the_figures_are_those_of_the_matches(club):
    season(club, "Ann", "Ann", "Cy", "Bo")
    ann = next(row for row in club.stats() if row.player == "Ann")
    assert (ann.matches, ann.wins, ann.losses, ann.average_place) == (4, 2, 1, 1.75)
    assert (ann.points_per_round, ann.streak, ann.best_streak, ann.worst_streak) == (6.75, 0, 2, 1)


def test_ratings_go_in_the_order_played_not_entered(club):
    season(club, "Ann", date="2026-02-01")
    club.stats()
    season(club, "Cy", date="2026-01-01")
    teams = rate(rate([[(25, 25 / 3)]] * 3, [3, 2, 1]), [1, 2, 3])
    found = {row.player: (row.rating, row.uncertainty) for row in club.stats()}
    assert found == {
        n: (round(mu, 3), round(sigma, 3)) for n, ((mu, sigma),) in zip(WINS, teams, strict=True)
    }


def test_two_who_always_share_the_win_rank_above_one_who_is_always_third(club):
    for _ in range(10):
        scored(club, [0, 0, 5, 9, 22], seats=("Ann", "Bo", "Cy", "Di", "Ed"))
    rows = club.stats()
    assert [row.average_place for row in rows] == [row.rank for row in rows] == [1, 1, 3, 4, 5]
    assert rows[0].rating == rows[1].rating > rows[2].rating > rows[3].rating > rows[4].rating


def test_the_figure_that_the_order_goes_by_is_shown(run, club):
    scored(club, [0, 22], seats=("Ann", "Bo"))
    # On paper: c = 14.73, so the winner gains 69.45 / 14.73 / 2, and variance falls by 8%.
    ann, bo = run("stats", "--json").json
    assert (ann["rating"], ann["uncertainty"], ann["cautious_rating"]) == (27.357, 7.993, 19.364)
    assert (bo["rating"], bo["uncertainty"], bo["cautious_rating"]) == (22.643, 7.993, 14.65)
    headings, first, _ = run("stats", "--csv").out.splitlines()
    assert headings.endswith(",rating,uncertainty,rated_matches,provisional,cautious_rating")
    assert first.endswith(",19.364")
    for page in (run("stats"), run("stats", "player", "Ann")):
        assert re.search(r"Cautious +Rating.*Ann +19\.4\? +27\.4 ±8\.0", page.out, re.DOTALL)


def test_the_leaderboard_gives_up_its_bars_to_fit_a_terminal(run, club, monkeypatch):
    scored(club, [0, 22], seats=("Christoffer", "Bo"))
    monkeypatch.setattr("gurka.cli.output._is_plain", lambda: False)
    monkeypatch.setattr("gurka.cli.output._NEVER_WRAPPED", 80)
    row = run("stats").out.splitlines()[3]
    assert " ".join(row.split()) == "1 Christoffer 19.4? 27.4 ±8.0 1 1 0 1.00 0.00 W1"


def test_a_long_record_ranks_above_a_lucky_start_with_a_higher_rating(club):
    for number in range(60):
        scored(club, [0, 22] if number % 4 else [22, 0], seats=("Ann", "Bo"))
    for _ in range(5):
        scored(club, [0, 22], seats=("Cy", "Di"))
    rows = club.stats()
    assert [row.player for row in rows[:2]] == ["Ann", "Cy"]
    assert rows[0].rating < rows[1].rating
    assert rows == sorted(rows, key=lambda row: -row.cautious_rating)


@pytest.mark.parametrize("regular", [4, 9])
def test_a_guests_one_win_does_not_top_the_leaderboard(club, regular):
    season(club, *(["Ann", "Bo", "Cy"] * 3)[:regular])
    scored(club, [0, 9, 9, 22], seats=("Guest", "Ann", "Bo", "Cy"))
    assert (club.stats()[-1].player, club.stats()[-1].provisional) == ("Guest", True)


def test_provisional_players_go_by_their_rating_and_not_by_attendance(club):
    for winner in ("Ann", "Ann", "Ann", "Cy"):
        scored(club, [0, 22], seats=(winner, "Bo"))
    assert [(row.player, row.wins) for row in club.stats()] == [("Ann", 3), ("Cy", 1), ("Bo", 0)]


def test_bots_and_simulations_stay_out_unless_asked_for(run, club):
    play_on(club, club.new(["Ann", "bot:random"]).id)
    club.simulate(["bot:highest", "bot:random"], 3)
    assert [(r.player, r.matches, r.rating) for r in club.stats()] == [("Ann", 1, None)]
    assert [row["rated_matches"] for row in run("stats", "--bots", "--json").json] == [1, 1]
    assert [row["matches"] for row in run("stats", "--origin", "simulated", "--json").json] == [
        3,
        3,
    ]


def test_filters(run, club):
    season(club, "Ann", "Ann", date="2025-12-31", tags=["Old"])
    (last,) = season(club, "Bo", date="2026-01-01")
    scored(club, [0, 22], seats=("Ann", "Di"), date="2026-06-01")
    run("tag", last, "spring")

    def matches(*flags):
        return {row["player"]: row["matches"] for row in run("stats", *flags, "--json").json}

    assert matches("--tag", "old") == matches("--until", "2025") == dict.fromkeys(WINS, 2)
    assert matches("--tag", "spring") == matches("--since", "2026", "--until", "2026-01")
    assert matches("--min-matches", 4) == matches("--player", "ann") == {"Ann": 4}
    assert matches("--origin", "played") == matches("--game", "hearts") == {}
    assert "Did you mean 'spring'" in run("stats", "--tag", "sprint", code=1).err
    assert "not a date" in run("stats", "--since", "1/2/2026", code=1).err


def test_head_to_head_tells_partners_from_opponents(run, club):
    season(club, "Ann", "Ann", "Cy")
    scored(club, [5, 0], seats=("Ann", "Bo", "Cy", "Di"), game="whist")
    cucumber, whist = run("stats", "versus", "Ann", "Cy", "--json").json
    assert (cucumber["ahead"], cucumber["wins"], cucumber["as_partners"]) == ([2, 1], [2, 1], 0)
    assert (whist["ahead"], whist["wins_as_partners"]) == ([0, 0], 1)


def test_a_games_page_has_lengths_seats_and_last_cards(run, club):
    scored(club, "2 2 A", "2 3 A")
    page = run("stats", "game", "cucumber", "--json").json
    assert page["lengths"] == [{"rounds": 2, "matches": 1}]
    assert [seat["wins"] for seat in page["seats"]] == [1, 0, 0]
    assert [(c["rank"], c["times"]) for c in page["last_cards"]] == [("2", 3), ("3", 1), ("A", 2)]


def test_a_players_page_is_the_same_from_the_cache_and_without(run, club):
    season(club, "Ann", "Bo", "Cy", "Ann")
    page = run("stats", "player", "Ann", "--json").json
    assert page == run("stats", "player", "Ann", "--since", "2000", "--json").json
    assert [step["wins"] for step in page["history"]["cucumber"]] == [1, 1, 1, 2]


@pytest.mark.parametrize("page", ["", "player Ann", "versus Ann Bo", "game cucumber"])
def test_every_page_prints_as_a_table_and_as_csv(run, club, page):
    season(club, "Ann", "Bo")
    assert "█" in run("stats", *page.split()).out
    assert len(run("stats", *page.split(), "--csv").out.splitlines()) > 1


def test_a_read_only_database_has_statistics_too(run, club, db):
    season(club, "Ann")
    found = run("stats", "--db", f"sqlite:///{db}?mode=ro", "--json").json
    assert found == run("stats", "--json").json != []


def test_rebuild_makes_dropped_projections_again_and_names_a_damaged_match(run, club, db):
    _, bad = season(club, "Ann", "Bo")
    before = club.stats()
    tamper(db, "DROP TABLE seat_facts", "DELETE FROM match_facts", "UPDATE tallies SET wins = 9")
    run("db", "rebuild")
    assert club.stats() == before
    tamper(db, "UPDATE events SET data = '{' WHERE match_key = 2 AND version = 3")
    assert run("db", "rebuild", "--json", code=1).json == {"matches": 1, "damaged": [bad]}


def test_rename_and_merge_follow_through_and_audits_pass(run, club):
    season(club, "Ann")
    scored(club, [0, 22], seats=("Anne", "Bo"))
    club.stats()
    assert "both sat in match" in run("players", "merge", "Ann", "Bo", code=1).err
    assert "taken" in run("players", "rename", "Ann", "bo", code=1).err
    run("players", "merge", "Anne", "Ann")
    run("players", "rename", "Ann", "Anna")
    assert [(row.player, row.wins) for row in club.stats(player="Anne")] == [("Anna", 2)]
    assert {row["player"] for row in club.sql("SELECT * FROM match_results")} == {
        "Anna",
        "Bo",
        "Cy",
    }
    assert run("players", "--json").json[0]["merged"] == ["Anne"]
    assert "one name" in run("new", "--seat", "Anne", "--seat", "Anna", code=1).err
    run("audit")


def test_a_forgotten_name_is_nowhere_in_the_files(run, services, club, db):
    match = scored(club, [0, 22], seats=("Zuleika Q", "Bo"), tags=["zuleika q's cup"])
    run("void", match, "--reason", "Zuleika Q's idea", "--by", "Zuleika Q")
    token = run("players", "add", "Zuleika Q", "--json").json["token"]
    assert services.accounts.tokens.owner(secret_digest(token))
    pseudonym = run("players", "forget", "Zuleika Q", "--json").json["name"]
    assert club.view(match).players == (pseudonym, "Bo")
    assert club.audit(match).corrections[0].reason == f"{pseudonym}'s idea"
    assert services.accounts.tokens.owner(secret_digest(token)) is None
    assert not any(b"uleika" in path.read_bytes() for path in db.parent.glob("gurka.db*"))
    run("audit")
