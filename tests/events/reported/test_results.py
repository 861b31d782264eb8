"""Matches of which only the totals or the places are known."""

import pytest

from gurka import GurkaError
from gurka.events.reported.results import result_report
from gurka.events.types.round_reported import RoundReported
from gurka.service.scorepads.correcting import correct
from gurka.service.scorepads.correction import Correction
from gurka.service.scorepads.scorekeeping import enter
from gurka.service.scorepads.written_round import WrittenRound
from tests.support.playing import scored


@pytest.fixture
def result(club, services):
    def result(report, **table):
        return enter(services.matches, scored(club, **table), lambda state: [report]).id

    return result


def test_totals_give_the_same_losers_as_the_rounds(club, result):
    rounds, totals = scored(club, [0, 4, 12], [0, 5, 12]), result(result_report(points=(0, 9, 24)))
    assert club.view(totals).losers == club.view(rounds).losers == (2,)
    assert club.audit(totals).ok


def test_a_result_as_it_was_released_stands_until_it_is_corrected(club, services, result):
    match = result(RoundReported(points=(0, 9, 24), whole=True))
    assert (club.view(match).losers, club.audit(match).ok) == ((1, 2), True)
    again = Correction(round=1, written=WrittenRound(points=[0, 9, 24]))
    correct(services.matches, match, again, "Ann", "Bo was under the limit")
    assert (club.view(match).losers, club.audit(match).ok) == ((2,), True)


@pytest.mark.parametrize(("game", "losers"), [("cucumber", (2,)), ("oh-hell", (0, 2))])
def test_places_alone_add_no_points_to_the_statistics(club, result, game, losers):
    view = club.view(result(result_report(places=(2, 1, 3)), game=game))
    assert (view.places, view.losers, view.only) == ((2, 1, 3), losers, "places")
    assert {standing.points_per_round for standing in club.stats()} == {None}
    assert club.sql("SELECT * FROM round_results") == []
    assert club.audit(view.id).ok


def test_places_can_be_corrected_and_keep_their_totals(club, services, result):
    match = result(result_report(points=(5, 30, 25)), game="agurk")
    other = Correction(round=1, written=WrittenRound(places=[1, 2, 3]))
    correct(services.matches, match, other, "Ann", "Cy went out first")
    assert (club.view(match).places, club.view(match).scores) == ((1, 2, 3), (5, 30, 25))


def test_a_tie_may_be_written_without_its_gap():
    assert result_report(places=(1, 1, 2)).places == (1, 1, 3)


@pytest.mark.parametrize("places", [(2, 3, 4), (1, 2, 5), (0, 1, 2), (1, 3, 3)])
def test_places_that_cannot_be_are_refused(result, places):
    with pytest.raises(GurkaError, match="cannot be the places"):
        result(result_report(places=places))
