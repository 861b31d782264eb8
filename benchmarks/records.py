"""How the commands on the whole book grow with it.

./run bench records [MILLIONS OF EVENTS ...]
"""

import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.book import SCAN, fill
from gurka.service.matches.selection import Selection
from gurka.service.stats.standings import standings
from gurka.wiring import open_services

# A child starts with its parent's peak, so a small process in between does the measuring.
PEAK = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)"""


def command(db: Path, *arguments: str) -> tuple[float, float]:
    """Seconds of processor time, and the peak memory in MB."""
    gurka = [sys.executable, "-m", "gurka", *arguments, "--db", str(db)]
    seconds, memory = subprocess.check_output([sys.executable, "-c", PEAK, *gurka]).split()
    return float(seconds), float(memory)


def measure(db: Path, millions: float) -> None:
    with closing(open_services(db)) as services, closing(sqlite3.connect(db)) as plain:
        events = fill(services, int(millions * 10**6))
        start = time.perf_counter()
        wins = {row.player: row.wins for row in standings(services.stats, Selection())}
        print(f"{events:,} events. Rating them all, once: {time.perf_counter() - start:.1f} s")
        assert sorted(wins.values()) == sorted(row[2] for row in plain.execute(SCAN))
    receipt = str(db.with_name("receipt.txt"))
    for name, *more in (
        ["export"],
        ["audit"],
        ["receipt", "--output", receipt],
        ["audit --against", receipt],
        ["db rebuild"],
    ):
        seconds, memory = command(db, *name.split(), *more)
        print(f"  {name}: {seconds / events * 10**6:.1f} s a million, {memory:.0f} MB", flush=True)
    print(f"  The receipt takes {Path(receipt).stat().st_size / 2**20:.1f} MB.")


if __name__ == "__main__":
    for size in sys.argv[1:] or ["1", "10"]:
        with TemporaryDirectory() as scratch:
            measure(Path(scratch) / "gurka.db", float(size))
