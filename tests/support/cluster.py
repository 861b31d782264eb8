"""A throwaway PostgreSQL cluster on loopback, for tests and benchmarks."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

FOLDERS = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)


class Cluster:
    def __init__(self, initdb: str | None = None) -> None:
        initdb = initdb or shutil.which("initdb") or str(FOLDERS[0] / "initdb")
        self._bin, self._folder = Path(initdb).resolve().parent, Path(tempfile.mkdtemp("-gurka"))
        self._user = "nobody" if os.geteuid() == 0 else None  # it will not run as root
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self._run(
            "initdb",
            "--username=gurka",
            "--auth=trust",
            "--encoding=UTF8",
            "--locale=C",
            "--no-sync",
        )
        self.start()

    def start(self) -> None:
        options = f"-p {self._port} -h 127.0.0.1 -k ''"
        self._run(
            "pg_ctl", "start", "--wait", "--log", str(self._folder / "log"), "--options", options
        )

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self) -> str:
        address, name = f"postgresql://gurka@127.0.0.1:{self._port}", f"db{secrets.token_hex(4)}"
        with psycopg.connect(f"{address}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{address}/{name}"

    def close(self) -> None:
        self.crash()
        shutil.rmtree(self._folder)

    def _run(self, program: str, *arguments: str) -> None:
        command = [self._bin / program, *arguments, "--pgdata", self._folder / "data"]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )
