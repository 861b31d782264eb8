"""The server against boardgame.io, under one load generator. It needs Node and npm.

./run bench server [peer] [quiet] [scale] [postgresql] [LAPS]
"""

import json
import os
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.quiet_table import quiet_table
from gurka.service.lab.simulating import simulate
from gurka.service.matches.starting import start_match
from gurka.service.players.signing_in import add_player
from gurka.wiring import open_services
from gurka.workers import cores
from tests.support.cluster import Cluster
from tests.support.server_process import ServerProcess

PEERS = Path(__file__).parent / "peers"
TABLES = 200


def drive(
    kind: str, port: int, tables: Sequence[object], moves: int, rate: int
) -> dict[str, float]:
    asked = {"kind": kind, "port": port, "tables": tables, "moves": moves, "rate": rate}
    return json.loads(
        subprocess.check_output(["node", PEERS / "load.js"], input=json.dumps(asked).encode())
    )


def set_tables(db: object, count: int) -> list[dict[str, object]]:
    with closing(open_services(str(db))) as services, services.matches.store.transaction():
        tables = []
        for number in range(count):
            people = [add_player(services.accounts, f"T{number} S{seat}") for seat in range(4)]
            names = [player.name for player, _ in people]
            match = start_match(services.matches, "cucumber", {"limit": 10**6}, names, number)
            tables.append({"id": match, "tokens": [token for _, token in people]})
        return tables


def gurka_lap(
    folder: Path, moves: int, rate: int, count: int = TABLES, db: str = ""
) -> dict[str, float]:
    tables = set_tables(db := db or str(folder / "gurka.db"), count)
    server = ServerProcess(db, folder / "log")
    try:
        result = drive("gurka", server.port, tables, moves, rate)
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        return result | {"memory": int(status.split("VmHWM:")[1].split()[0]) / 1024}
    finally:
        server.stop()


def boardgame_lap(folder: Path, moves: int, rate: int, files: bool) -> dict[str, float]:
    command = ["node", PEERS / "boardgame.js", "1000", *[folder] * files]
    production = os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=production) as server:
        try:
            port = next(int(line.split()[1]) for line in server.stdout or () if "listening" in line)
            return drive("boardgame", port, [{"id": f"m{n}"} for n in range(TABLES)], moves, rate)
        finally:
            server.kill()


def interleaved(
    runners: Mapping[str, Callable[[Path], dict[str, float]]], laps: int
) -> dict[str, dict[str, float]]:
    """The median of each figure, by runner."""
    results = defaultdict(list)
    for name, run in [*runners.items()] * laps:
        with TemporaryDirectory() as scratch:
            results[name].append(run(Path(scratch)))
    return {
        name: {k: median(lap[k] for lap in own) for k in own[0]} for name, own in results.items()
    }


def against_the_peer(laps: int) -> None:
    for figure, label, moves, rate in (
        ("rate", "Moves a second", 100, 0),
        ("p99", "p99 in ms at 1,000 a second", 40, 1000),
    ):
        runners = {
            "Gurka, durable": partial(gurka_lap, moves=moves, rate=rate),
            "boardgame.io in memory": partial(boardgame_lap, moves=moves, rate=rate, files=False),
            "boardgame.io on files": partial(boardgame_lap, moves=moves, rate=rate, files=True),
        }
        found = {name: figures[figure] for name, figures in interleaved(runners, laps).items()}
        print(label)
        for name, value in found.items():
            print(
                f"  {name}: {value:,.1f}; Gurka's is {found['Gurka, durable'] / value:.2f}x",
                flush=True,
            )


def at_scale(laps: int) -> None:
    with TemporaryDirectory() as kept:
        _at_scale(laps, Path(kept))


def _at_scale(laps: int, folder: Path) -> None:
    def beside(stored: int, scratch: Path) -> dict[str, float]:
        shutil.copy(folder / f"{stored}.db", scratch / "gurka.db")
        os.sync()
        return gurka_lap(scratch, 100, 0)

    for stored in (1000, 10_000):
        with closing(open_services(folder / f"{stored}.db")) as services:
            simulate(services.matches, "cucumber", {}, ["bot:random"] * 4, stored, 1, cores())
    runners = {
        "1,000 matches stored": partial(beside, 1000),
        "10,000 matches stored": partial(beside, 10_000),
        "40 tables, 10 rounds": partial(gurka_lap, moves=200, rate=0, count=40),
        "40 tables, 100 rounds": partial(gurka_lap, moves=2000, rate=0, count=40),
    }
    for name, figures in interleaved(runners, laps).items():
        print(
            f"{name}: {10**6 / figures['rate']:.0f} µs a move, {figures['memory']:.0f} MB",
            flush=True,
        )


def on_postgresql(laps: int) -> None:
    with closing(Cluster()) as cluster:
        runners = {
            "SQLite": partial(gurka_lap, moves=100, rate=0),
            "PostgreSQL": lambda folder: gurka_lap(folder, 100, 0, db=cluster.new_database()),
        }
        for name, figures in interleaved(runners, laps).items():
            print(f"One server on {name}: {figures['rate']:,.0f} moves a second")


PARTS = {
    "peer": against_the_peer,
    "quiet": quiet_table,
    "scale": at_scale,
    "postgresql": on_postgresql,
}

if __name__ == "__main__":
    laps = next((int(word) for word in sys.argv[1:] if word.isdigit()), 3)
    named = [word for word in sys.argv[1:] if not word.isdigit()]
    if unknown := set(named) - set(PARTS):
        sys.exit(f"There is no part {unknown.pop()}. Choose from {', '.join(PARTS)}.")
    subprocess.run(["npm", "install", "--silent", "--no-package-lock"], cwd=PEERS, check=True)
    for part in named or PARTS:
        PARTS[part](laps)
