"""What a correction leaves standing, and which games can be scored from last cards."""

import pytest

from gurka.domain.errors.refused import Refused
from gurka.service.scorepads import correcting
from gurka.service.scorepads.correcting import correct
from gurka.service.scorepads.correction import Correction
from gurka.service.scorepads.scorekeeping import leave_table
from gurka.service.scorepads.written_round import WrittenRound
from tests.support.playing import scored

FOUR = ("Ann", "Bo", "Cy", "Di")


def rewrite(services, match, number, points):
    correction = Correction(round=number, written=WrittenRound(points=points))
    correct(services.matches, match, correction, "Ann", "a slip")


def test_who_went_out_just_before_a_corrected_round_stays_out(club, services):
    match = scored(club, [30, 0, 0], [1, 2], game="swedish-gurka")
    rewrite(services, match, 2, [3, 4])
    view = club.view(match)
    assert (view.scores, view.out, view.round) == ((30, 3, 4), (0,), 2)


def test_leavers_leave_after_the_same_rounds_when_an_earlier_one_is_corrected(club, services):
    match = scored(club, [1, 1, 1, 1], seats=FOUR)
    leave_table(services.matches, match, "Ann")
    club.report(match, points=[2, 2, 2])
    leave_table(services.matches, match, "Bo")
    club.report(match, points=[3, 3])
    rewrite(services, match, 1, [0, 1, 2, 3])
    assert (club.view(match).scores, club.view(match).out) == ((0, 3, 7, 8), (0, 1))
    correct(services.matches, match, Correction(stayed="Bo"), "Ann", "a slip")
    assert club.view(match).out == (0,)


@pytest.mark.parametrize(
    ("game", "report"), [("cucumber", "last cards"), ("agurk", "last trick"), ("hearts", "points")]
)
def test_a_score_pad_asks_for_what_its_game_is_scored_from(club, game, report):
    assert club.keep_score(FOUR, game=game).report == report


def test_last_cards_do_not_score_a_game_of_tricks(club):
    with pytest.raises(Refused, match="Report points"):
        scored(club, "2 3 4 5", seats=FOUR, game="hearts")


def test_a_point_is_given_back_only_after_a_re_entry_at_the_highest_total(club):
    match = scored(club, [0, 5, 0], [22, -1, 0], game="agurk")
    assert (club.view(match).scores, club.view(match).counters["lives"]) == ((5, 4, 0), (1, 2, 2))


def meanwhile(monkeypatch, act):
    """Act while a correction is first being decided. Returns a list that has each decision."""
    decide, decisions = correcting.decide_claims, []

    def deciding(*arguments):
        decisions.append(arguments)
        if len(decisions) == 1:
            act()
        return decide(*arguments)

    monkeypatch.setattr(correcting, "decide_claims", deciding)
    return decisions


def test_a_correction_is_decided_once_with_the_database_free(club, services, monkeypatch):
    match, other = scored(club, [1, 2, 3]), scored(club, [1, 2, 3])
    decisions = meanwhile(monkeypatch, lambda: club.report(other, points=[1, 1, 1]))
    rewrite(services, match, 1, [3, 2, 1])
    assert (club.view(match).scores, club.view(other).scores) == ((3, 2, 1), (2, 3, 4))
    assert len(decisions) == 1


def test_a_correction_is_decided_again_after_a_round_that_came_first(club, services, monkeypatch):
    match = scored(club, [1, 2, 3])
    meanwhile(monkeypatch, lambda: club.report(match, points=[1, 1, 1]))
    rewrite(services, match, 1, [3, 2, 1])
    assert club.view(match).scores == (4, 3, 2)
    assert club.audit(match).ok


def test_a_confirmed_correction_that_is_overtaken_stores_nothing(club, services, monkeypatch):
    version = club.view(match := scored(club, [1, 2, 3])).version
    meanwhile(monkeypatch, lambda: club.report(match, points=[1, 1, 1]))
    with pytest.raises(Refused, match="meanwhile"):
        correct(services.matches, match, Correction(player=("Bo", "Eve")), "Flo", "why", version)
    assert not any(map(services.matches.roster.find, ("Eve", "Flo")))


@pytest.mark.parametrize("first", [False, True])
def test_a_newcomer_who_corrects_themselves_in_is_one_player(club, services, monkeypatch, first):
    match = scored(club, [1, 2, 3])
    meanwhile(monkeypatch, lambda: first and club.keep_score(["Eve", "Ann"]))
    correct(services.matches, match, Correction(player=("Bo", "Eve")), "Eve", "it was me")
    assert club.view(match).players[1] == club.audit(match).corrections[0].author == "Eve"
