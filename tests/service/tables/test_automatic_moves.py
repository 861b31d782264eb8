"""When a server moves for a seat, and in whose name."""

from dataclasses import replace

import pytest

from gurka.domain.state.move import Move
from gurka.domain.state.terms import Terms
from gurka.events.types.seat_handed_over import SeatHandedOver
from gurka.service.matches.answer import Answer
from gurka.service.matches.local_play import make_move
from gurka.service.matches.moves import decide_notice
from gurka.service.matches.starting import start_match
from gurka.service.matches.store.loading import load_match
from gurka.service.players.editing import change_preferences, find_player
from gurka.service.players.preferences import Preferences
from gurka.service.tables.automatic_move import AutomaticMove
from gurka.service.tables.automatic_moves import automatic_move_in, decide_automatic_move
from gurka.service.tables.watching import claim_notification, look_for_work
from tests.support.playing import ENGINE

# With seed 1, Ann holds 2C 2D 4C 6D 9D KD and leads.


def table(services, *seats, **terms):
    match = start_match(services.matches, "cucumber", {}, seats, 1, terms=Terms(**terms))
    return load_match(services.matches, match)


def after(loaded, microseconds):
    return replace(ENGINE, clock=lambda: loaded.head.turn_at + microseconds)


def hand_over(services, loaded, bot):
    def step(now):
        return decide_notice(services.matches, now, SeatHandedOver(0, bot))

    return services.matches.store.commit(loaded, step).loaded


def test_a_deadline_moves_for_the_seat_that_is_due_and_not_a_moment_early(club, services):
    match = table(services, "Ann", "Bo", deadline=60).id
    club.move(match, "Ann", "2C")
    loaded = load_match(services.matches, match)
    assert automatic_move_in(after(loaded, 59_999_999), loaded, {}) is None
    assert automatic_move_in(after(loaded, 60_000_000), loaded, {}) == AutomaticMove(
        1, "normal", 201
    )


def test_another_server_steps_in_for_a_bot_after_two_seconds(services):
    loaded = table(services, "bot:random", "Bo")
    assert look_for_work(after(loaded, 1_999_999), services.schedule)[1] == []
    assert look_for_work(after(loaded, 2_000_000), services.schedule)[1] == [loaded.id]


def test_only_a_lone_legal_card_is_played_and_only_for_who_asks(club, services):
    match = table(services, "Ann", "Bo").id

    def owed(name, auto_play):
        chosen = {find_player(services.matches.roster, name).id: Preferences(auto_play)}
        return automatic_move_in(ENGINE, load_match(services.matches, match), chosen)

    assert owed("Ann", True) is None
    club.move(match, "Ann", "KD")
    assert len(club.view(match, "Bo").ask.options) == 1
    assert owed("Bo", True) == AutomaticMove(1, "random", 301)
    assert (owed("Bo", False), owed("Ann", True)) == (None, None)


@pytest.mark.parametrize(("failure", "actor"), [(None, 1), ("It raised.", 401)])
def test_a_failed_bots_move_is_stored_as_a_fallback(club, services, failure, actor):
    start = table(services, "Ann", "bot:random")
    loaded = make_move(services.matches, start.id, 0, "2C")
    owed, given = automatic_move_in(ENGINE, loaded, {}), Answer(Move("play", "JC"), failure)
    made = decide_automatic_move(services.matches, loaded, owed, given, loaded.state.version, {})
    assert (made[0][0].card, made[0][1]) == ("JC", actor)


def test_a_stand_ins_move_is_dropped_once_the_seat_is_taken_back(services):
    away = hand_over(services, table(services, "Ann", "Bo"), "highest")
    owed, given = automatic_move_in(ENGINE, away, {}), Answer(Move("play", "KD"))
    assert owed == AutomaticMove(0, "highest", 100)
    back = hand_over(services, away, None)
    assert not decide_automatic_move(services.matches, back, owed, given, away.state.version, {})


def test_a_turn_is_notified_once_and_only_while_it_waits_for_its_person(club, services):
    loaded = table(services, "Ann", "Bo")

    def claim(seat, turn_at):
        parts = services.matches, services.accounts, services.schedule
        return claim_notification(*parts, loaded.id, seat, turn_at)

    began = loaded.head.turn_at
    assert [claim(1, began), claim(0, began - 1), claim(0, began + 1)] == [False] * 3
    assert [claim(0, began), claim(0, began)] == [True, False]
    club.move(loaded.id, "Ann", "KD")
    bo = find_player(services.matches.roster, "Bo")
    change_preferences(services.accounts.preferences, bo, {"auto_play": True})
    assert not claim(1, load_match(services.matches, loaded.id).head.turn_at)
