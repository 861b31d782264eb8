from contextlib import closing
from dataclasses import replace

import pytest

import gurka
from gurka.domain.state.terms import Terms
from gurka.events.log.actors import LONE_CARD
from gurka.service.matches.move_attempt import MoveAttempt
from gurka.service.matches.moves import decide_move
from gurka.service.matches.starting import start_match
from gurka.service.matches.viewing import view
from gurka.wiring import open_services
from tests.support.playing import ENGINE


def test_a_deadline_is_shown_as_the_time_at_which_it_falls(db, services):
    engine = replace(ENGINE, clock=lambda: 1_000_000_000 * 10**6)
    with closing(open_services(db, engine)) as then:
        match = start_match(then.matches, "cucumber", {}, ["Ann", "Bo"], terms=Terms(deadline=60))
        assert view(then.matches, match).deadline_at == "2001-09-09T01:47:40Z"


@pytest.mark.parametrize(("viewer", "by"), [("Ann", "lone card"), ("Bo", "seat"), (None, "seat")])
def test_only_its_seat_is_told_that_a_card_was_played_as_the_lone_one(club, services, viewer, by):
    match, matches = club.new(["Ann", "Bo"], seed=1).id, services.matches
    attempt = MoveAttempt(seat=0, move="KD", actor=LONE_CARD)
    matches.store.commit(matches.store.load(match), lambda now: decide_move(matches, now, attempt))
    assert list(club.replay(match, viewer))[-1].events[0].by == by


def test_a_replay_shows_a_seat_its_own_options_and_no_others(club):
    match = club.new(["Ann", "Bo"], seed=1).id
    club.move(match, "Ann", "KD")
    club.move(match, "Bo", club.view(match, "Bo").ask.options[0])
    own, other = (step.options for step in club.replay(match, "Ann") if step.move)
    assert own == ("2C", "2D", "4C", "6D", "9D", "KD")
    assert not other


def test_a_bot_sees_its_own_hand_and_no_other_hand_or_name(db, services):
    shown = []

    def watcher(seen, rng):
        shown.append(seen)
        return seen.ask.options[0]

    with gurka.open(db, bots={"watcher": watcher}) as club:
        club.new(["bot:watcher", "Bo"], seed=1)
    assert [(seen.hand, seen.hands, seen.players) for seen in shown] == [
        (("2C", "2D", "4C", "6D", "9D", "KD"), None, (None, None))
    ]
