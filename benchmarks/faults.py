"""The tests' faults on both databases, with many more kills.

./run bench faults [KILLS [TABLES]]
"""

import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.cluster import Cluster
from tests.support.faults import FAULTS
from tests.support.restoring import restored_under_two_servers
from tests.support.storm import storm

if __name__ == "__main__":
    kills, tables = (*map(int, sys.argv[1:]), *(100, 50)[len(sys.argv) - 1 :])
    with closing(Cluster()) as started:
        for cluster in (None, started):
            print("PostgreSQL" if cluster else "SQLite")
            killing = partial(storm, kills=kills, tables=tables, cluster=cluster)
            for fault in (*FAULTS, restored_under_two_servers, killing):
                with TemporaryDirectory() as scratch:
                    target = cluster.new_database() if cluster else f"{scratch}/gurka.db"
                    name = getattr(fault, "__name__", "storm").replace("_", " ")
                    print(f"  {name}: {fault(target, Path(scratch))}", flush=True)
