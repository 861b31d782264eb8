"""With a limit of an hour, whatever gets done was not waiting for the code that hangs."""

import json
import os
import select
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.workers.test_unattended_tables import plays
from tests.support.hanging import HANGS, hanging_bot, hanging_game, hung
from tests.support.serving import (
    due,
    eventually,
    first_option,
    heard,
    look,
    ok,
    play_one,
    refused,
    send_move,
    table,
)
from tests.support.sweeps import sweep

pytestmark = sweep
HOUR = 3_600_000


def is_gone(pid):
    with suppress(ProcessLookupError):
        os.kill(pid, 0)
        return False
    return True


def others_play_on(site):
    people = site.players(2)
    match = table(people, "bot:easy", deadline=1)
    socket = site.socket(people[0], match)
    assert heard(socket)["type"] == "hello"
    assert heard(socket)["type"] == "update"
    eventually(lambda: look(people[0], match)["tricks"], 60)
    assert plays(people[0], match)[:3] == [(0, "deadline"), (1, "deadline"), (2, "seat")]
    play_one(people, table(people))
    assert ok(site.client().get("/healthz")) == {"status": "ok"}


def against(person, bot):
    return ok(person.post("/api/matches", json={"seats": [bot, person.name]}), 201)["id"]


@pytest.mark.parametrize("how", HANGS)
def test_a_bot_past_its_limit_is_killed_and_a_fallback_is_recorded(serve, tmp_path, how):
    site = serve("--rules", hanging_bot(tmp_path, how), "--limit", "bot_ms=500")
    match = against(person := site.player(), "bot:hangs.py")
    assert eventually(lambda: plays(person, match), 60) == [(0, "fallback")]
    eventually(lambda: all(map(is_gone, hung(tmp_path))))
    assert "took more than 0.5 s" in site.log.read_text()
    assert site.club.audit(match).ok


def test_more_hung_bots_than_processes_delay_no_other_bot_or_deadline(serve, tmp_path):
    (good := tmp_path / "good.py").write_text("def choose(view, rng): return view.ask.options[0]")
    bots = ("--rules", hanging_bot(tmp_path, "asleep"), "--rules", str(good))
    site = serve(*bots, "--limit", f"bot_ms={HOUR}")
    person = site.player()
    for _ in range(40):
        against(person, "bot:hangs.py")
    eventually(lambda: len(hung(tmp_path)) >= 3, 90)
    others_play_on(site)
    match = against(person, "bot:good.py")
    assert eventually(lambda: plays(person, match), 90) == [(0, "seat")]
    assert site.stop() == 0
    eventually(lambda: all(map(is_gone, hung(tmp_path))))


@pytest.mark.parametrize("how", HANGS)
@pytest.mark.parametrize("database", ["db", "pg"])
def test_a_rule_past_its_limit_refuses_the_move_and_stores_nothing(
    serve, tmp_path, request, how, database
):
    flags = ("--rules", hanging_game(tmp_path, how), "--limit", "rule_ms=500")
    site = serve(*flags, on=request.getfixturevalue(database))
    match = table(people := site.players(2), game="stuck")
    person, move = due(people, match)
    before, socket = look(person, match), site.socket(people[1], match)
    (tmp_path / "playing").touch()
    answer = send_move(person, match, move)
    assert refused(answer) == (409, "rule_failed")
    assert "'stuck/stubborn' took more than 0.5 s" in answer.json()["message"]
    after = look(person, match)
    assert (after["version"], after["ask"]["options"]) == (before["version"], [])
    (tmp_path / "playing").unlink()
    ok(send_move(person, match, move))
    socket.send(json.dumps(first_option(heard(socket, "update")["ask"])))
    assert heard(socket, "saved")["events"][0]["type"] == "card_played"
    assert site.club.view(match).tricks


def test_a_rule_that_hangs_wherever_it_is_asked_holds_up_no_other_table(serve, tmp_path):
    site = serve("--rules", hanging_game(tmp_path, "asleep"), "--limit", f"rule_ms={HOUR}")
    people = site.players(2)
    match, watched = table(people, game="stuck"), table(people, game="stuck")
    with_bot = table(people, game="stuck")
    waiting = table(people[:1], None, game="stuck")
    code = ok(people[0].get(f"/api/matches/{waiting}/invitation"))["url"].partition("#")[2]
    person, move = due(people, match)
    heard(site.socket(person, watched))
    (tmp_path / "playing").touch(), (tmp_path / "dealing").touch()
    requests = [
        lambda: send_move(person, match, move),
        *[lambda: look(person, match)] * 6,  # more than there are readers
        lambda: people[1].put(f"/api/matches/{watched}/abandon"),  # an update for the socket
        lambda: person.put(f"/api/matches/{with_bot}/stand-in", json={"bot": "bot:random"}),
        lambda: table(people, game="stuck"),
        lambda: people[1].post("/api/invitations/accept", json={"code": code}),
    ]
    with ThreadPoolExecutor(len(requests)) as pool:
        for request in requests:
            pool.submit(request)
        try:
            eventually(lambda: len(hung(tmp_path)) >= len(requests))
            others_play_on(site)
        finally:
            site.process.send_signal(signal.SIGTERM)
            assert site.process.wait(20) == 0


def test_bots_and_hints_work_under_rules_in_python(serve, tmp_path):
    site = serve("--rules", hanging_game(tmp_path, "busy"))
    person = site.player()
    match = table([person], "bot:easy", game="stuck")
    hint = ok(person.post(f"/api/matches/{match}/hint"))
    assert hint["kind"] == "play"
    play_one([person], match)
    assert eventually(lambda: plays(person, match)[1:], 60)[0] == (1, "seat")


def test_health_fails_while_the_writer_is_stuck_and_recovers(serve):
    site = serve("--limit", "stuck_ms=1000")
    guest = site.client()
    eventually(lambda: guest.head("/healthz").status_code == 200)
    with closing(sqlite3.connect(site.db, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert refused(guest.get("/healthz")) == (503, "unavailable")
        assert guest.head("/healthz").status_code == 503
    eventually(lambda: guest.get("/healthz").status_code == 200)


def test_a_stand_in_among_bots_is_paced_only_while_its_owner_is_connected(serve):
    site = serve("--limit", f"pace_ms={HOUR}")
    person, other = site.players(2)
    match, unwatched = (table([person], "bot:random", options={"rounds": 1}) for _ in range(2))
    heard(socket := site.socket(person, match))
    heard(site.socket(other, unwatched))  # a spectator is not waited for
    for one in (match, unwatched):
        ok(person.put(f"/api/matches/{one}/stand-in", json={"bot": "bot:random"}))
    eventually(lambda: look(person, unwatched)["status"] == "finished")
    assert plays(person, match) == []
    socket.close()
    eventually(lambda: look(person, match)["status"] == "finished")


def test_a_socket_whose_options_ran_late_is_closed_and_can_connect_again(serve, tmp_path):
    site = serve("--rules", hanging_game(tmp_path, "asleep"), "--limit", "rule_ms=500")
    match = table(people := site.players(2), game="stuck")
    person, _ = due(people, match)
    (tmp_path / "playing").touch()
    with pytest.raises(ConnectionClosed, match=r"4409.*rule_failed"):
        heard(site.socket(person, match))
    (tmp_path / "playing").unlink()
    assert heard(site.socket(person, match))["ask"]["options"]


def test_an_installed_bot_may_take_longer_to_import_than_to_move(serve, tmp_path, monkeypatch):
    (about := tmp_path / "heavy-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: heavy\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[gurka.bots]\nheavy = heavy_bot\n")
    source = "import time\ntime.sleep(3.1)\ndef choose(view, rng): return view.ask.options[0]"
    (tmp_path / "heavy_bot.py").write_text(source)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    match = against(person := serve("--limit", "bot_ms=3000").player(), "bot:heavy")
    assert eventually(lambda: plays(person, match), 60) == [(0, "seat")]


_PARENT = """
import pathlib, subprocess, sys

def choose(view, rng):
    with open(pathlib.Path(__file__).with_name("pipe"), "w") as pipe:
        child = "import time; print(); time.sleep(120)"
        subprocess.run([sys.executable, "-uc", child], stdout=pipe)
"""


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_the_processes_that_a_bot_started_end_with_it(serve, tmp_path, ending):
    (bot := tmp_path / "parent.py").write_text(_PARENT)
    os.mkfifo(tmp_path / "pipe")
    site = serve("--rules", str(bot), "--limit", f"bot_ms={HOUR}")
    against(site.player(), "bot:parent.py")
    with (tmp_path / "pipe").open("rb", buffering=0) as pipe:
        assert pipe.read(1) == b"\n"
        site.process.send_signal(ending)
        assert select.select([pipe], [], [], 60)[0]
        assert pipe.read(1) == b""  # nobody is left who could write
