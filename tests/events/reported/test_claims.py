import pytest

from gurka.domain.errors.refused import Refused
from gurka.events.reported.claims import accept_claim
from gurka.events.types.date_corrected import DateCorrected
from gurka.events.types.seat_corrected import SeatCorrected
from gurka.service.scorepads.scorekeeping import leave_table
from tests.support.playing import scored


@pytest.fixture
def state(club, services):
    return services.matches.store.load(scored(club, "6 6 J", date="2026-03-14")).state


def test_a_seat_is_corrected_only_from_who_sits_there_to_somebody_new(state):
    ann, bo, _ = (who.player for who in state.occupants)
    assert accept_claim(state, SeatCorrected(0, ann, "new"))
    for wrong in (
        SeatCorrected(0, bo, "new"),
        SeatCorrected(0, ann, bo),
        SeatCorrected(0, ann, bo, swapped=2),
        SeatCorrected(0, ann, ann, swapped=0),
        SeatCorrected(0, ann, "new", swapped=1),
        SeatCorrected(-3, ann, "new"),
    ):
        with pytest.raises(Refused):
            accept_claim(state, wrong)


def test_a_date_is_corrected_only_from_the_one_it_has_to_a_real_day(state):
    assert accept_claim(state, DateCorrected("2026-03-14", "2026-03-15"))
    for wrong in (
        DateCorrected("2026-03-13", "2026-03-15"),
        DateCorrected("2026-03-14", "2026-02-30"),
    ):
        with pytest.raises(Refused):
            accept_claim(state, wrong)


def test_each_leaver_is_kept_with_the_round_that_they_left_after(club, services):
    match = scored(club, "6 6 J 2", seats=("Ann", "Bo", "Cy", "Di"))
    leave_table(services.matches, match, "Di")
    club.report(match, cards=["2", "3", "4"])
    state = leave_table(services.matches, match, "Cy").state
    assert [report.left for report in state.reports] == [(3,), (2,)]
