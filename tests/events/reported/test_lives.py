"""Places in a game with lives, when the table stops early or only the totals are known."""

from gurka.events.reported.results import result_report
from gurka.service.scorepads.scorekeeping import call_match, enter
from tests.support.playing import scored

ANN_BURSTS = ("A 2 3", "A 2 3", "2 5 3", "2 3 4")


def test_a_lost_life_counts_for_more_than_a_total(club, services):
    match = scored(club, *ANN_BURSTS, game="agurk")
    assert (club.view(match).scores, club.view(match).standing) == ((0, 5, 4), (3, 2, 1))
    outcome = call_match(services.matches, match).state.outcome
    assert (outcome.places, outcome.losers, club.audit(match).ok) == ((3, 2, 1), (0, 1), True)


def test_a_match_that_pinned_places_by_total_keeps_them(club, services, sheet):
    game = sheet('extends = "agurk"\n[rules]\nplaces = "lowest-total"\n', "by-total.toml")
    match = scored(club, *ANN_BURSTS, game=str(game))
    assert call_match(services.matches, match).state.outcome.places == (1, 3, 2)
    assert club.audit(match).ok


def test_final_totals_place_by_the_lowest(club, services):
    match = scored(club, seats=("Ann", "Bo", "Cy", "Di"), game="agurk")
    enter(services.matches, match, lambda state: [result_report(points=[27, 12, 22, 18])])
    assert (club.view(match).places, club.view(match).losers) == ((4, 1, 3, 2), (0, 2, 3))
