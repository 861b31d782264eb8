"""A game with lives: places when it is not played out, and re-entries given as points."""

from gurka.events.reported.results import result_report
from gurka.service.matches.viewing import score_sheet
from gurka.service.scorepads.correcting import correct
from gurka.service.scorepads.correction import Correction
from gurka.service.scorepads.scorekeeping import call_match, enter
from gurka.service.scorepads.written_round import WrittenRound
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


def test_a_re_entry_comes_out_the_same_from_the_rounds_points(club, services):
    match = scored(club, "2 5 3", "A 2 3", "A 2 3", game="agurk")
    row = score_sheet(services.matches, match)[2]
    assert (row.points, row.as_points) == ((-9, 0, 0), (14, 0, 0))
    asked = Correction(round=3, written=WrittenRound(points=row.as_points))
    effect = correct(services.matches, match, asked, "Ann", "in points")
    assert (effect.doubt, effect.warning, effect.after.scores) == (None, None, (5, 5, 0))
    assert effect.after.counters == {"lives": (1, 2, 2)}
