"""The app runs in this process, so that a test can hold one of its parts still."""

import asyncio
import subprocess
import sys
import threading
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace

import httpx
import pytest

from gurka.domain.errors.store_error import StoreError
from gurka.domain.errors.too_slow import TooSlow
from gurka.hosting import open_server
from gurka.server.http.app import make_app, routes_app
from gurka.server.settings import Limits, Settings
from gurka.server.workers.fair_bot_pool import FairBotPool
from gurka.server.workers.probing_health import ProbingHealth
from gurka.service.players.signing_in import add_player
from tests.server.live.test_backlog import connected
from tests.server.workers.test_bot_pool import Gated
from tests.support.sweeps import sweep


@pytest.fixture
def token(services):
    return add_player(services.accounts, "Ann")[1]


@pytest.fixture
def server(token, db):
    with open_server(db, (), Settings("http://127.0.0.1", (), Limits(questions=3))) as opened:
        yield opened


@asynccontextmanager
async def serving(server, token):
    app, signed = make_app(server), {"Authorization": f"Bearer {token}"}
    async with (
        asyncio.timeout(30),
        connected(app, {"type": "lifespan"}, "lifespan.startup", "lifespan.shutdown"),
        httpx.AsyncClient(
            transport=httpx.ASGITransport(app), base_url="http://127.0.0.1", headers=signed
        ) as client,
    ):
        yield app, client


@contextmanager
def held(writer):
    gate = threading.Event()
    writer.run(lambda _: gate.wait())
    try:
        yield
    finally:
        gate.set()


async def until(check):
    while not check():
        await asyncio.sleep(0.005)


def test_a_preview_does_not_wait_for_the_writer(server, token, club):
    match = club.keep_score(["Ann", "Bo"]).id
    club.report(match, cards=["6", "J"])

    async def preview():
        async with serving(server, token) as (_, client):
            with held(server.writer):
                fix = {"round": 1, "cards": ["9", "J"], "preview": True}
                return await client.post(f"/api/matches/{match}/corrections", json=fix)

    assert asyncio.run(preview()).status_code == 200


def test_hints_at_one_decision_are_shared_and_bounded(server, token, club):
    view, processes = club.new(["Ann", "bot:random"], seed=1), Gated()

    async def ask():
        pooled = replace(server, bot_pool=FairBotPool(processes, 9, 9))
        async with serving(pooled, token) as (_, client):
            path = f"/api/matches/{view.id}/hint"
            hints = [asyncio.create_task(client.post(path)) for _ in range(3)]
            await until(lambda: club.view(view.id).version == view.version + 3)
            over = await client.post(path)
            assert (over.status_code, over.json()["code"]) == (429, "too_many_questions")
            assert club.view(view.id).version == view.version + 3
            await client.get("/healthz")  # so the writer has answered all three
            assert len(processes.begun) == 1
            await processes.end(processes.begun[0])
            assert [(await hint).status_code for hint in hints] == [200] * 3

    asyncio.run(ask())


def test_a_hint_is_given_up_when_its_connection_closes(server, token, club):
    match, processes = club.new(["Ann", "bot:random"], seed=1).id, Gated()
    scope = {
        "type": "http",
        "method": "POST",
        "path": f"/api/matches/{match}/hint",
        "query_string": b"",
        "headers": [(b"authorization", f"Bearer {token}".encode())],
    }

    async def ask():
        async with serving(replace(server, bot_pool=processes), token) as (app, _):
            incoming = asyncio.Queue()
            incoming.put_nowait({"type": "http.request"})
            request = asyncio.create_task(app(scope, incoming.get, asyncio.Queue().put))
            await until(lambda: processes.begun)
            incoming.put_nowait({"type": "http.disconnect"})
            await request
            assert server.questions.total() == 0

    asyncio.run(ask())


def test_health_fails_when_the_polling_has_stopped_or_failed(server, token):
    now = [0]
    health = ProbingHealth(server.writer, server.reader, lambda: now[0], 60)

    async def check():
        async with serving(server, token) as (_, client):
            assert (await client.head("/healthz")).status_code == 200
            assert await health.problem() is None
            now[0] = 61
            assert "stuck" in await health.problem()
            health.polled(False)
            assert "cannot use its database" in await health.problem()
            health.polled(True)
            assert await health.problem() is None

    asyncio.run(check())


def test_health_fails_after_a_move_that_the_database_did_not_take(server, token, club):
    match = club.new(["Ann", "Bo"]).id
    health = ProbingHealth(server.writer, server.reader, lambda: 0, 60)

    def disk_full(*_):
        raise StoreError("The disk is full.")

    async def check():
        async with serving(server, token):
            with pytest.raises(StoreError):
                await server.writer.commit(match, disk_full)
            assert "cannot use its database" in await health.problem()
            await server.writer.commit(match, lambda *_: ())
            assert await health.problem() is None

    asyncio.run(check())


def test_every_route_lists_503():
    paths = routes_app().openapi()["paths"]
    assert all("503" in route["responses"] for path in paths.values() for route in path.values())


_STUCK = """
import os, signal, sys, threading
from gurka.server.workers import polling
from gurka.__main__ import main

def stuck(*_):
    os.kill(os.getpid(), signal.SIGTERM)
    threading.Event().wait()

polling.look_for_work = stuck
main()
"""


@sweep
def test_the_server_exits_though_its_writer_never_returns():
    command = [sys.executable, "-c", _STUCK, "serve", "--port", "0"]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 0
    assert "abandoned" in ended.stderr


def test_an_automatic_move_that_ran_late_is_tried_again_ever_more_slowly(
    server, token, monkeypatch
):
    mover, rests, steps = server.auto_mover, [], iter([*[None] * 8, True, None, False])

    async def step(_):
        if (more := next(steps)) is None:
            raise TooSlow("It took too long.")
        return more

    async def rest(_, seconds):
        rests.append(seconds)

    monkeypatch.setattr(mover, "_step", step)
    monkeypatch.setattr(mover, "_rest", rest)

    async def move():
        await mover.on_overdue("match")
        await asyncio.gather(*mover._tasks.values())

    asyncio.run(move())
    assert rests == [1, 2, 4, 8, 16, 32, 60, 60, 1]
