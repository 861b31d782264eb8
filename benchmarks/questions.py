"""Statistics, the archive and insights against a scan of the log, and the projections' size.

./run bench questions [MILLIONS OF EVENTS [GAME ...]]
"""

import sqlite3
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.book import PEOPLE, SCAN, fill
from benchmarks.workload import race
from gurka.persistence.tables import FACTS
from gurka.service.archive.searching import search_archive
from gurka.service.insights.asking import insight
from gurka.service.matches.selection import Selection
from gurka.service.players.names import player_named
from gurka.service.seasons.leagues import league
from gurka.service.seasons.written_scheme import WrittenScheme
from gurka.service.services import Services
from gurka.service.stats.standings import profile, standings
from gurka.wiring import open_services

GAMES = ("cucumber", "hearts", "spades", "oh-hell")
SCHEME = WrittenScheme(points=("5,3,1",), best=20)
SIZES = """SELECT tbl_name, sum(pgsize) FROM dbstat JOIN sqlite_master USING (name) GROUP BY 1"""
CACHES = ("tallies", "tally_owners", "season_tallies")


def time_questions(services: Services, plain: sqlite3.Connection) -> None:
    stats, viewer = services.stats, player_named(services.matches.roster, PEOPLE[0]).id
    everything, season = Selection(viewer=viewer), Selection(tags=("2020",), viewer=viewer)
    own = Selection(players=(PEOPLE[1],), viewer=viewer)
    standings(stats, everything)
    start = time.perf_counter()
    played = sum(row.matches for row in standings(stats, season)) // 4
    print(f"  Adding up a season of {played:,} matches, once: {time.perf_counter() - start:.2f} s")
    archive = partial(search_archive, services.matches)
    times = race(
        {
            "scan": lambda: plain.execute(SCAN).fetchall(),
            "the leaderboard": partial(standings, stats, everything),
            "a player's record": partial(profile, stats, PEOPLE[1], everything),
            "archive, first page": partial(archive, everything),
            "archive, last page": partial(archive, everything, oldest=True),
            "a player's archive, first page": partial(archive, own),
            "a player's archive, last page": partial(archive, own, oldest=True),
            "a season's leaderboard": partial(standings, stats, season),
            "a season's league": partial(league, stats, season, SCHEME),
            "a player's points by month": partial(insight, stats, "points", "month", own),
            "a player's wins by opponent": partial(insight, stats, "wins", "opponent", own),
            "a player's bids made by bid": partial(insight, stats, "bids-made", "bid", own),
            "the club's points by player": partial(insight, stats, "points", "player", everything),
        },
        9,
    )
    for name, seconds in times.items():
        print(f"  {name}: {seconds * 1000:,.1f} ms, {times['scan'] / seconds:,.0f}x")


def measure(db: Path, millions: float, games: list[str]) -> None:
    with closing(open_services(db)) as services, closing(sqlite3.connect(db)) as plain:
        events = fill(services, int(millions * 10**6), games)
        print(f"{events:,} events of {', '.join(games)}", flush=True)
        time_questions(services, plain)
        sizes = dict(plain.execute(SIZES))
    print(f"  The log: {sizes['events'] / 2**20:,.0f} MB")
    for name, tables in (("Projections", [table.name for table in FACTS]), ("Ratings", CACHES)):
        print(f"  {name}: {sum(sizes[table] for table in tables) / sizes['events']:.3f} of the log")


if __name__ == "__main__":
    size, *asked = sys.argv[1:] or ["10"]
    with TemporaryDirectory() as scratch:
        measure(Path(scratch) / "gurka.db", float(size), asked or list(GAMES))
