"""The time and size of a million simulated rounds, and `gurka show` on the database they make.

./run bench large [ROUNDS]
"""

import json
import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.log import stored_bytes
from benchmarks.workload import race

GURKA = [sys.executable, "-m", "gurka"]
IMPORTS = [sys.executable, "-c", "import sqlalchemy, typer, rich.console"]

if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed Gurka has its bytecode
    rounds = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    with TemporaryDirectory() as scratch:
        db = ["--db", f"{scratch}/gurka.db"]
        table = ["--option", "rounds=8", "--option", "limit=1000", "--matches", str(rounds // 8)]
        start = time.perf_counter()
        run = json.loads(subprocess.check_output([*GURKA, "simulate", *table, "--json", *db]))
        seconds, size = time.perf_counter() - start, Path(db[1]).stat().st_size
        log = stored_bytes(Path(db[1]), "events", "heads")
        print(f"{run['rounds']:,} rounds, {run['events']:,} events: {seconds:,.0f} s")
        print(f"{size / 10**6:,.0f} MB, of which the log is {log / 10**6:,.0f}")
        match = json.loads(subprocess.check_output([*GURKA, "list", "--limit=1", "--json", *db]))[
            0
        ]["id"]
        commands = {"show": [*GURKA, "show", match[:8], *db], "imports": IMPORTS}
        show, imports = race(
            {n: partial(subprocess.check_output, c) for n, c in commands.items()}, 15
        ).values()
        ratio = show / imports
        print(f"show: {show * 1000:.0f} ms, the imports alone {imports * 1000:.0f}: {ratio:.2f}x")
