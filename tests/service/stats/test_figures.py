"""Figures that are small enough to work out on paper."""

import pytest

from gurka.service.matches.selection import Selection
from gurka.service.stats.comparing import game_report, head_to_head
from gurka.service.stats.rating import rate
from gurka.service.stats.standings import profile, standings
from tests.support.playing import play_on, scored

FIRST, SECOND, LAST = [0, 5, 22], [5, 0, 22], [22, 5, 0]  # for Ann, beside Bo and Cy


def test_a_games_report_has_averages_shares_and_margins(club, services):
    scored(club, "2 2 A", "2 3 A")
    scored(club, "2 3 A", "2 3 A")
    scored(club, "3 2 4", "3 2 A", "3 2 A")
    report = game_report(services.stats, "cucumber", Selection())
    assert (report.matches, report.average_rounds) == (3, pytest.approx(7 / 3))
    assert [(s["wins"], s["share"], s["average_place"]) for s in report.seats] == [
        (2, 2 / 3, 4 / 3),
        (1, 1 / 3, 5 / 3),
        (0, 0, 3),
    ]
    assert [round(s["margin"], 4) for s in report.seats] == [0.3666, 0.3666, 0.3347]
    assert [(c["rank"], c["share"], c["average_points"]) for c in report.last_cards] == [
        ("2", 8 / 21, 0),
        ("3", 6 / 21, 1),
        ("4", 1 / 21, 2),
        ("A", 6 / 21, 12),
    ]


@pytest.mark.parametrize("way", [1, -1])
def test_head_to_head_counts_leads_ties_and_wins(club, services, way):
    for points in (FIRST, FIRST, SECOND, LAST, [5, 5, 22], [5, 22, 0], [5, 22, 0]):
        scored(club, points)
    (row,) = head_to_head(services.stats, *("Ann", "Bo")[::way], Selection())
    assert row.players[::way] == ("Ann", "Bo")
    assert (row.matches, row.level, row.as_partners) == (7, 1, 0)
    assert (row.ahead[::way], row.wins[::way]) == ((4, 2), (3, 2))


def test_partners_win_and_lose_together(club, services):
    for points in ([5, 0], [5, 0], [0, 5]):
        scored(club, points, seats=("Ann", "Bo", "Cy", "Di"), game="whist")
    (row,) = head_to_head(services.stats, "Ann", "Cy", Selection())
    assert (row.matches, row.as_partners, row.wins_as_partners, row.level) == (3, 3, 2, 0)
    assert [(r.rank, r.player) for r in club.stats()] == [
        (1, "Ann"),
        (1, "Cy"),
        (3, "Bo"),
        (3, "Di"),
    ]


def test_streaks_turn_at_once_and_a_middle_place_ends_them(club):
    found = []
    for points in (LAST, LAST, FIRST, FIRST, FIRST, LAST, SECOND):
        scored(club, points)
        (ann,) = club.stats(player="Ann")
        found.append((ann.streak, ann.best_streak, ann.worst_streak, ann.provisional))
    assert found == [
        (-1, 0, 1, True),
        (-2, 0, 2, True),
        (1, 1, 2, True),
        (2, 2, 2, True),
        (3, 3, 2, False),
        (-1, 3, 2, False),
        (0, 3, 2, False),
    ]


def test_one_match_is_enough_for_a_players_page(club, services):
    scored(club, FIRST, date="2026-01-02")
    page = profile(services.stats, "Ann", Selection())
    assert [(row.game, row.matches, row.rank) for row in page.games] == [("cucumber", 1, 1)]
    assert [(step.day, step.wins) for step in page.history["cucumber"]] == [("2026-01-02", 1)]


def test_a_bare_result_adds_nothing_to_points_per_round(club, run, sheet):
    scored(club, [4, 5, 22])
    run("import", sheet("Date,Ann,Bo,Cy\n2026-01-01,9,5,22"), "--cells", "results")
    (ann,) = club.stats(player="Ann")
    assert (ann.matches, ann.rounds, ann.points_per_round) == (2, 1, 4)


def test_a_games_leaderboard_has_that_game_alone(club):
    scored(club, FIRST)
    scored(club, [5, 0], seats=("Ann", "Bo", "Cy", "Di"), game="whist")
    found = [(row.game, row.player) for row in club.stats(game="cucumber")]
    assert found == [("cucumber", "Ann"), ("cucumber", "Bo"), ("cucumber", "Cy")]


def test_a_bot_in_two_seats_gets_the_mean_of_their_ratings(club, services):
    seats = ["Ann", "bot:highest", "bot:highest"]
    places = play_on(club, club.new(seats, seed=1, options={"rounds": 1}).id).places
    _, (one,), (other,) = rate([[(25, 25 / 3)]] * 3, places)
    found = {row.player: row for row in standings(services.stats, Selection(), bots=True)}
    assert found["bot:highest"].rating == round((one[0] + other[0]) / 2, 3)
    assert found["bot:highest"].uncertainty == round((one[1] + other[1]) / 2, 3)
