from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from itertools import count

import pytest

import gurka
from gurka.club import Club
from gurka.domain.errors.store_error import StoreError
from gurka.domain.state.terms import Terms
from gurka.events.types.consent_given import ConsentGiven
from gurka.events.types.hint_given import HintGiven
from gurka.events.types.seat_handed_over import SeatHandedOver
from gurka.persistence.stores.sql_repository import SqlRepository
from gurka.service.matches.local_play import make_move
from gurka.service.matches.move_attempt import MoveAttempt
from gurka.service.matches.moves import commit_group, decide_move, decide_notice
from gurka.service.matches.starting import start_match
from gurka.service.matches.viewing import view
from gurka.wiring import open_services
from tests.support.playing import ENGINE

# With seed 1, Ann holds 2C 2D 4C 6D 9D KD and leads.


def test_a_move_that_is_rolled_back_is_forgotten_by_the_cache(club, services):
    start, other = (club.new(["Ann", "Bo"], seed=1) for _ in range(2))
    store = services.matches.store
    with suppress(LookupError), store.transaction():
        with store.transaction():
            make_move(services.matches, start.id, 0, "KD", move_id="x")
        raise LookupError
    assert (store.is_cached(start.id), store.is_cached(other.id)) == (False, True)
    assert club.view(start.id) == start
    assert club.move(start.id, "Ann", "2C", move_id="x").trick == ("2C",)
    assert club.audit(start.id).ok


def test_a_move_and_the_bots_answer_read_the_match_once(club, monkeypatch):
    match, reads, load = club.new(["Ann", "bot:highest"], seed=1).id, [], SqlRepository.head
    monkeypatch.setattr(SqlRepository, "head", lambda *given: reads.append(1) or load(*given))
    assert club.move(match, "Ann", "2C").tricks
    assert len(reads) == 1


def test_only_the_matches_used_last_stay_cached(db):
    with closing(open_services(db, cache_size=2)) as services:
        club = Club(services)
        first, second = (club.new(["Ann", "Bo"]).id for _ in range(2))
        club.view(first)
        third = club.new(["Ann", "Bo"]).id
        assert list(map(services.matches.store.is_cached, (first, second, third))) == [1, 0, 1]


def move(match, seat, card):
    return match, partial(decide_move, attempt=MoveAttempt(seat=seat, move=card, actor=seat)), None


def test_a_group_shares_a_transaction_and_a_refusal_stops_no_other(club, services, monkeypatch):
    one, two, three = (club.new(["Ann", "Bo"], seed=1).id for _ in range(3))
    sizes, append = [], SqlRepository.append
    monkeypatch.setattr(SqlRepository, "append", lambda *a: sizes.append(len(a) - 1) or append(*a))
    work = [
        move(one, 0, "2C"),
        move(three, 0, "AS"),
        move(two, 0, "KD"),
        move(one, 1, "JC"),
    ]
    led, unheld, other, followed = commit_group(services.matches, work)
    assert sizes == [2, 1]
    assert (led.loaded.state.trick, other.loaded.state.trick) == (("2C",), ("KD",))
    assert followed.loaded.state.tricks[0].cards == ("2C", "JC")
    assert unheld.code == "illegal_card"


def test_a_group_decides_again_where_the_cache_is_behind(club, services, db):
    one, two = (club.new(["Ann", "Bo"], seed=1).id for _ in range(2))
    with gurka.open(db) as elsewhere:
        elsewhere.move(one, "Ann", "KD")
    late, sound = commit_group(services.matches, [move(one, 0, "2C"), move(two, 0, "2C")])
    assert late.code == "out_of_turn"
    assert sound.loaded.state.trick == ("2C",)
    assert club.view(one).trick == ("KD",)


@pytest.mark.parametrize(
    "notice", [HintGiven(0), SeatHandedOver(1, "random"), ConsentGiven(0, True)], ids=repr
)
def test_only_a_move_restarts_the_turn_clock(db, notice):
    engine = replace(ENGINE, clock=count(10**15, 10**6).__next__)
    with closing(open_services(db, engine)) as services:
        matches, terms = services.matches, Terms(deadline=60, hints=True)
        match = start_match(matches, "cucumber", {}, ["Ann", "Bo"], 1, terms=terms)
        start = view(matches, match)
        commit_group(matches, [(match, partial(decide_notice, notice=notice), None)])
        after = view(matches, match)
        assert (after.version, after.deadline_at) == (start.version + 1, start.deadline_at)
        make_move(matches, match, 0, "2C", chosen_at=start.version)
        assert view(matches, match).deadline_at > start.deadline_at


def test_a_group_that_meets_a_failing_database_tries_it_only_once(club, services, monkeypatch):
    starts, tries = [club.new(["Ann", "Bo"], seed=1) for _ in range(3)], []

    def fail(*commits):
        tries.append(len(commits))
        raise StoreError("The disk is full.", "disk_full")

    monkeypatch.setattr(SqlRepository, "append", fail)
    results = commit_group(services.matches, [move(start.id, 0, "2C") for start in starts])
    assert ([result.code for result in results], len(tries)) == (["disk_full"] * 3, 1)
    assert [club.view(start.id) for start in starts] == starts
