"""Killing servers under busy tables, and then looking for a move that was lost or doubled."""

import asyncio
import json
import signal
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from random import Random

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from gurka.domain.errors.store_error import StoreError
from gurka.events.log.chain import move_digest
from gurka.service.audit.book import audit_book
from gurka.service.maintenance.rebuilding import rebuild
from gurka.service.matches.selection import Selection
from gurka.service.matches.starting import start_match
from gurka.service.players.player import Player
from gurka.service.players.signing_in import add_player
from gurka.service.services import Services
from gurka.service.stats.standings import standings
from gurka.wiring import open_services
from tests.support.cluster import Cluster
from tests.support.server_process import ServerProcess

# By match, seat and move id: the card that was acknowledged.
Acknowledged = dict[tuple[str, int, str], str]


async def sit(url: str, match: str, seat: int, token: str, saved: Acknowledged) -> None:
    """Play a seat to the end as a careful client would: it resumes, and it resends."""
    version, pending, rng = 0, None, Random(seat)
    while True:
        with suppress(OSError, WebSocketException):
            address = f"ws{url[4:]}/api/matches/{match}/live?after={version}"
            async with connect(
                address, additional_headers={"Authorization": f"Bearer {token}"}, proxy=None
            ) as socket:
                if pending:
                    await socket.send(json.dumps(pending))
                async for text in socket:
                    if (told := json.loads(text))["type"] == "refused":
                        assert told["code"] == "unavailable", told
                        break
                    if told["type"] == "saved" and pending:
                        saved[match, seat, pending["id"]], pending = pending["play"], None
                    heard = [event["version"] for event in told["events"]]
                    assert heard == list(range(version + 1, told["version"] + 1)), "a gap"
                    table, version = told, told["version"]
                    if not pending and table["status"] == "finished":
                        return
                    if not pending and table["ask"]:
                        pending = {"id": str(version), "play": rng.choice(table["ask"]["options"])}
                        await socket.send(json.dumps(pending))
        await asyncio.sleep(0.2)


async def rage(
    services: Services,
    servers: Sequence[ServerProcess],
    tables: int,
    blows: Iterable[Callable[[], None]],
) -> Acknowledged:
    saved: Acknowledged = {}
    people = [
        [add_player(services.accounts, f"T{table} S{seat}") for seat in range(3)]
        for table in range(tables)
    ]
    calm, starting = asyncio.Event(), asyncio.Lock()

    async def keep_busy(seated: Sequence[tuple[Player, str]]) -> None:
        names = [player.name for player, _ in seated] + ["bot:random"]
        while not calm.is_set():
            try:
                async with starting:  # the services are for one thread at a time
                    match = await asyncio.to_thread(
                        start_match, services.matches, "cucumber", {}, names
                    )
            except StoreError:
                await asyncio.sleep(0.2)
                continue
            await asyncio.gather(
                *(
                    sit(servers[n % len(servers)].url, match, n, token, saved)
                    for n, (_, token) in enumerate(seated)
                )
            )

    async def strike() -> None:
        rng = Random(1)
        for blow in blows:
            before = len(saved)
            async with asyncio.timeout(60):  # each blow must fall on play that has resumed
                while len(saved) < before + 2 * tables:
                    await asyncio.sleep(0.01)
            await asyncio.sleep(rng.random() / 5)
            await asyncio.to_thread(blow)
        calm.set()

    playing = asyncio.gather(*map(keep_busy, people))
    await asyncio.wait(
        [playing, striking := asyncio.create_task(strike())], return_when="FIRST_COMPLETED"
    )
    await asyncio.wait_for(playing, 180)
    await striking
    return saved


def storm(db: str, folder: Path, kills: int, tables: int, cluster: Cluster | None = None) -> str:
    """With a cluster there are two servers, and every fifth blow also crashes the database."""
    with ExitStack() as stack:
        services = stack.enter_context(closing(open_services(db)))
        servers = [ServerProcess(db, folder / "log") for _ in range(2 if cluster else 1)]
        for server in servers:
            stack.callback(server.stop)

        def blow(number: int) -> None:
            if cluster and number % 5 == 0:
                cluster.crash()
                cluster.start()
            servers[number % len(servers)].restart(signal.SIGKILL)

        saved = asyncio.run(
            rage(services, servers, tables, (partial(blow, n) for n in range(kills)))
        )
        stored = [
            (match, record.move_id, json.loads(record.data)["card"])
            for match in services.matches.index.ids()
            for record in services.matches.history.whole(match)[1]
            if record.type == "card_played" and record.actor != 3
        ]
        expected = [
            (match, move_digest(seat, one), card) for (match, seat, one), card in saved.items()
        ]
        assert Counter(stored) == Counter(expected), "a move was lost or doubled"
        assert "Traceback" not in (folder / "log").read_text(), (folder / "log").read_text()[-3000:]
        check_intact(services)
        moves = f"{len(saved):,} acknowledged moves"
        return f"{kills} kills, {services.matches.index.count()} matches, {moves}, each there once"


def check_intact(services: Services) -> None:
    """Every match audits clean, and the statistics equal a rebuild."""

    def figures() -> list[object]:
        tables = ("matches", "match_results", "round_results", "hands", "plays")
        found: list[object] = [standings(services.stats, Selection())]
        for table in tables:
            with services.sql.query(f"SELECT * FROM {table}") as (_, rows):
                found.append(Counter(map(tuple, rows)))
        return found

    assert audit_book(services.stats).faults == ()
    live = figures()
    assert not rebuild(services.stats, services.projector)
    assert figures() == live
