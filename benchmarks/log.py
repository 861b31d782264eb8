"""The log's size, and the speed of loading and folding it, against `eventsourcing`."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.peer_eventsourcing import application, copy_match, play_again
from benchmarks.workload import PLAYERS, play_match, race
from gurka.domain.state.move import Move
from gurka.service.matches.local_play import make_move
from gurka.service.matches.starting import start_match
from gurka.service.services import Services
from gurka.wiring import open_services

MATCHES = 200
LAPS = 15


def main(folder: Path) -> None:
    services, peer = open_services(folder / "gurka.db"), application(folder / "peer.db")
    ours = [play_match(services, seed) for seed in range(MATCHES)]
    theirs = [copy_match(peer, services.matches.history.whole(match)[1]) for match in ours]
    events = count_events(services, ours)

    size = stored_bytes(folder / "gurka.db", "events", "heads") / events
    peer_size = stored_bytes(folder / "peer.db", "stored_events") / events
    print(f"{MATCHES} matches, {events:,} events")
    print(f"Bytes an event: {size:.0f}, eventsourcing {peer_size:.0f}: {size / peer_size:.2f}x")

    times = race(
        {
            "gurka": lambda: load_cold(services, ours),
            "peer": lambda: [peer.repository.get(match).version for match in theirs],
        },
        LAPS,
    )
    rate, peer_rate = events / times["gurka"], events / times["peer"]
    print(f"Load and fold: {rate:,.0f}/s, eventsourcing {peer_rate:,.0f}: {rate / peer_rate:.1f}x")

    one_play_at_a_time(services, ours, folder)
    services.close()


def one_play_at_a_time(services: Services, played: Sequence[str], folder: Path) -> None:
    """Each lap plays five of the matches again, on the same deals."""
    peer = application(folder / "cached.db", AGGREGATE_CACHE_MAXSIZE="256")
    logs = [services.matches.history.whole(match)[1] for match in played[:5]]
    plays = [[json.loads(r.data) for r in log if r.type == "card_played"] for log in logs]
    ours = [
        start_match(services.matches, "cucumber", {}, PLAYERS, seed) for seed in [*range(5)] * LAPS
    ]
    theirs = [copy_match(peer, log[:6]) for log in logs * LAPS]

    def gurka() -> None:
        for moves in plays:
            match = ours.pop(0)
            for number, play in enumerate(moves):
                make_move(
                    services.matches,
                    match,
                    play["seat"],
                    Move("play", play["card"]),
                    move_id=str(number),
                )

    runners = {
        "gurka": gurka,
        "peer": lambda: [play_again(peer, theirs.pop(0), log[6:]) for log in logs],
    }
    rate, peer_rate = (sum(map(len, plays)) / seconds for seconds in race(runners, LAPS).values())
    print(f"Durable plays: {rate:,.0f}/s, eventsourcing {peer_rate:,.0f}: {rate / peer_rate:.2f}x")


def load_cold(services: Services, matches: Sequence[str]) -> None:
    for match in matches:
        services.matches.store.load(match)
        services.matches.store.clear_cache()


def count_events(services: Services, matches: Sequence[str]) -> int:
    services.matches.store.clear_cache()
    return sum(services.matches.history.whole(match)[0].version for match in matches)


def stored_bytes(path: Path, *tables: str) -> int:
    """The pages that the tables and their indexes take, as they lie: not vacuumed."""
    sizes = "SELECT tbl_name, pgsize FROM dbstat JOIN sqlite_master USING (name)"
    with closing(sqlite3.connect(path)) as connection:
        return sum(size for table, size in connection.execute(sizes) if table in tables)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
