"""How long a quiet table waits for its moves, alone and while others trouble the server.

./run bench server quiet
"""

import json
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from multiprocessing import get_context
from multiprocessing.synchronize import Event as Flag
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from websockets.sync.client import connect

from benchmarks.workload import PLAYERS, long_match
from gurka.cli.remote import call
from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.limits import MAX_ROUNDS
from gurka.service.matches.starting import start_match
from gurka.service.players.signing_in import add_player
from gurka.wiring import open_services
from tests.support.server_process import ServerProcess

MOVES = 1000  # in a lap
PAUSE = 0.01  # seconds between them
HUNG_BOT = "def choose(view, rng):\n    while True:\n        pass\n"


def socket_to(url: str, match: str, token: str) -> Any:
    signed = {"Authorization": f"Bearer {token}"}
    return connect(f"ws{url[4:]}/api/matches/{match}/live", additional_headers=signed, proxy=None)


def p99(url: str, match: str, tokens: Sequence[str]) -> float:
    """In milliseconds, from sending a move to hearing that it is saved."""
    waits = []
    with socket_to(url, match, tokens[0]) as one, socket_to(url, match, tokens[1]) as other:
        sockets = (one, other)
        told = [json.loads(socket.recv()) for socket in sockets]
        for _ in range(MOVES):
            time.sleep(PAUSE)
            seat = told[0]["to_act"][0]
            move = {"id": str(told[seat]["version"]), "play": told[seat]["ask"]["options"][0]}
            start = time.perf_counter()
            sockets[seat].send(json.dumps(move))
            told[seat] = json.loads(sockets[seat].recv())
            waits.append(time.perf_counter() - start)
            assert told[seat]["type"] == "saved", told[seat]
            told[1 - seat] = json.loads(sockets[1 - seat].recv())
    return 1000 * sorted(waits)[int(0.99 * len(waits))]


def trouble(url: str, token: str, long: str, hinted: str, stop: Flag) -> None:
    """Every two seconds, four open the long match and one asks for twelve hints at once."""
    ask = partial(call, url, token)

    def open_long() -> None:
        view = ask(f"GET /matches/{long}", dict[str, Any])
        ask(f"GET /matches/{long}/events?after={view['version'] - 300}&limit=300", list[Any])
        ask(f"GET /matches/{long}/sheet?first={view['round'] - 99}", list[Any])
        with socket_to(url, long, token) as socket:
            socket.recv()

    def hint() -> None:
        with suppress(GurkaError):  # too many at once may be refused
            ask(f"POST /matches/{hinted}/hint", dict[str, Any])

    def keep_on(act: Callable[[], None], after: float) -> None:
        stop.wait(after)
        while not stop.is_set():
            act()
            stop.wait(2)

    threads = [Thread(target=keep_on, args=(open_long, n / 2)) for n in range(4)]
    threads += [Thread(target=keep_on, args=(hint, 0)) for _ in range(12)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()


def quiet_table(laps: int) -> None:
    with TemporaryDirectory() as scratch, closing(open_services(f"{scratch}/gurka.db")) as services:
        (bot := Path(scratch, "hung.py")).write_text(HUNG_BOT)
        matches, names = services.matches, ("Eva", "Fay", PLAYERS[0])
        *tokens, token = (add_player(services.accounts, name)[1] for name in names)
        long = long_match(matches, MAX_ROUNDS - 1)
        quiet = start_match(matches, "cucumber", {"limit": 10**6}, names[:2])
        hinted = start_match(matches, "cucumber", {}, [PLAYERS[0], *["bot:random"] * 3])
        server = ServerProcess(f"{scratch}/gurka.db", Path(scratch, "log"), "--rules", str(bot))
        ask, context = partial(call, server.url, token), get_context("spawn")
        usual, troubled = [], []
        try:
            for _ in range(laps):
                usual.append(p99(server.url, quiet, tokens))
                table = {"seats": ["bot:hung.py", PLAYERS[0]]}
                hung = [ask("POST /matches", dict[str, Any], table)["id"] for _ in range(2)]
                given = (server.url, token, long, hinted, stop := context.Event())
                (others := context.Process(target=trouble, args=given)).start()
                time.sleep(2)
                troubled.append(p99(server.url, quiet, tokens))
                stop.set()
                others.join()
                for match in hung:
                    ask(f"PUT /matches/{match}/abandon", dict[str, Any])
        finally:
            server.stop()
    ratio = median(troubled) / median(usual)
    print(f"Quiet p99: {median(usual):.1f} ms, troubled {median(troubled):.1f}: {ratio:.2f}x")
