import json
import multiprocessing
import subprocess

import pytest

import gurka
from gurka.domain.errors.refused import Refused
from gurka.domain.errors.store_error import StoreError
from gurka.persistence.stores.sql_repository import SqlRepository
from gurka.service.matches.local_play import make_move
from gurka.service.matches.moves import still_owes
from tests.support.playing import GURKA, dump, play_on
from tests.support.sweeps import swept

# With seed 1, Ann holds 2C 2D 4C 6D 9D KD and leads.


def plays_of(club, seat):
    query = f"SELECT data FROM events WHERE type = 'card_played' AND actor = {seat}"
    return [json.loads(row["data"])["card"] for row in club.sql(query)]


def test_a_repeated_move_id_plays_nothing_even_after_a_restart(club, db):
    match = club.new(["Ann", "bot:highest"], seed=1).id
    view = club.move(match, "Ann", "2", move_id="x")
    with gurka.open(db) as again:
        assert again.move(match, "Ann", "2", move_id="x") == view
    assert plays_of(club, 0) == ["2C"]


def test_a_move_id_cannot_be_reused_for_another_move(club):
    match = club.new(["Ann", "bot:highest"], seed=1).id
    club.move(match, "Ann", "2C", move_id="x")
    with pytest.raises(Refused, match="already used"):
        club.move(match, "Ann", "2D", move_id="x")


def test_move_ids_belong_to_their_seat(club):
    match = club.new(["Ann", "Bo"], seed=1).id
    club.move(match, "Ann", "2C", move_id="x")
    club.move(match, "Bo", "JC", move_id="x")
    assert plays_of(club, 1) == ["JC"]


def test_a_move_chosen_for_an_earlier_decision_is_refused(club):
    start = club.new(["Ann", "bot:highest"], seed=1)
    club.move(start.id, "Ann", "KD", version=start.version)
    with pytest.raises(Refused, match="moved on"):
        club.move(start.id, "Ann", "2C", version=start.version)


def test_a_move_whose_write_fails_is_not_shown(club, monkeypatch):
    start = club.new(["Ann", "Bo"], seed=1)

    def fail(*commits):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as broken:
        broken.setattr(SqlRepository, "append", fail)
        with pytest.raises(StoreError):
            club.move(start.id, "Ann", "KD", move_id="x")
    assert club.view(start.id) == start
    assert club.move(start.id, "Ann", "KD", move_id="x").trick == ("KD",)


def race(db, match, card, barrier, results):
    """Both processes have decided on their move before either may store it."""
    append = SqlRepository.append

    def together(repository, *commits):
        SqlRepository.append = append
        barrier.wait(60)
        append(repository, *commits)

    SqlRepository.append = together
    with gurka.open(db) as club:
        try:
            club.move(match, "Ann", card)
            results.put(card)
        except Refused:
            results.put(None)


@pytest.mark.parametrize("cards", swept([("KD", "KD"), ("2C", "2D")], [("2C", "2D")]))
def test_two_processes_racing_one_move_store_exactly_one(club, db, cards):
    match = club.new(["Ann", "bot:highest"], seed=1).id
    context = multiprocessing.get_context("spawn")
    barrier, results = context.Barrier(2), context.Queue()
    racers = [context.Process(target=race, args=(db, match, c, barrier, results)) for c in cards]
    for racer in racers:
        racer.start()
    accepted = [card for card in (results.get(timeout=60), results.get(timeout=60)) if card]
    for racer in racers:
        racer.join(60)
    assert len(accepted) == 1
    assert plays_of(club, 0) == accepted
    assert club.audit(match).ok


def test_a_move_survives_the_player_being_killed(club):
    match = club.new(["Ann", "bot:highest"], seed=1).id
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*GURKA, "play", match], text=True, **pipes) as process:
        print("KD", file=process.stdin, flush=True)
        assert any("takes it" in line for line in process.stdout)
        process.kill()
    assert plays_of(club, 0) == ["KD"]
    assert play_on(club, match).status == "finished"
    assert club.audit(match).ok


def test_an_abandoned_match_keeps_its_rounds_and_gives_no_places(club, db):
    match = play_on(club, club.new(["Ann", "Bo"], seed=1).id, moves=12).id
    view = club.abandon(match)
    assert (view.status, view.places, view.to_act) == ("abandoned", None, ())
    assert len(club.sql("SELECT * FROM round_results")) == 2
    assert club.stats() == []
    assert club.audit(match).ok
    before = dump(db)
    for attempt in (lambda: club.abandon(match), lambda: club.move(match, 0, "2")):
        with pytest.raises(Refused, match="abandoned"):
            attempt()
    assert dump(db) == before


def test_a_long_match_loads_whole(club, services):
    view = club.new(["bot:random"] * 2, options={"rounds": 70, "limit": 10_000})
    services.matches.store.clear_cache()
    assert club.view(view.id) == view
    assert [row.round for row in club.score_sheet(view.id)] == list(range(1, 71))


def test_a_pass_stays_open_through_others_passes_but_not_its_own(club, services):
    start = club.new(["Ann", "Bo", "Cy", "Di"], game="hearts")
    cards = gurka.Move("pass", club.view(start.id, 0).hand[:3])
    loaded, history = make_move(services.matches, start.id, 0, cards), services.matches.history
    assert [still_owes(history, loaded, seat, start.version) for seat in range(4)] == [0, 1, 1, 1]
    assert not any(still_owes(history, loaded, 1, version) for version in (0, start.version + 2))


def test_a_missing_bot_does_not_hide_that_the_move_is_stored(club, db):
    with gurka.open(db, bots={"mine": lambda view, rng: view.ask.options[0]}) as other:
        match = other.new(["Ann", "bot:mine"], seed=1).id
    for _ in ("first", "again"):
        with pytest.raises(gurka.GurkaError, match=r"move is stored, but .* 'mine'") as refusal:
            club.move(match, "Ann", "KD", move_id="x")
        assert (refusal.value.code, refusal.value.stored) == ("unknown_bot", True)
    with pytest.raises(gurka.GurkaError, match="'mine'") as refusal:
        club.move(match, "Ann", "2C", move_id="y")
    assert not refusal.value.stored
    assert club.view(match).trick == ("KD",)
