"""What a question costs from a cold start, at nearly 10,000 rounds against 20.

./run bench long [ROUNDS] [postgresql]
"""

import os
import pickle
import sys
import tracemalloc
from collections.abc import Callable
from contextlib import ExitStack, closing, redirect_stdout, suppress
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.workload import PLAYERS, long_match, race
from gurka.cli.main import main as command
from gurka.domain.limits import MAX_ROUNDS
from gurka.domain.state.move import move_of
from gurka.service.analysis.analysing import begin_round
from gurka.service.matches.local_play import make_move
from gurka.service.matches.matches import Matches
from gurka.service.matches.replaying import events_after, history, replay
from gurka.service.matches.viewing import view, view_from
from gurka.service.players.names import player_named
from gurka.service.tables.access import require_access
from gurka.wiring import open_services
from tests.support.cluster import Cluster

LAPS = 31
SHORT_ROUNDS = 20
_PLAYED_ON = 110  # rounds that the measuring adds, since a match ends at MAX_ROUNDS
_IDS = count()


def questions(match: str, rounds: int) -> dict[str, Callable[[Matches], object]]:
    def caught_up(matches: Matches) -> object:
        return history(matches, match, 0, view(matches, match).version - 1)

    def moved(matches: Matches) -> object:
        seat = view(matches, match).to_act[0]
        ask = view(matches, match, seat).ask
        assert ask is not None
        return make_move(
            matches, match, seat, move_of(ask.kind, ask.options), move_id=f"n{next(_IDS)}"
        )

    def hello(matches: Matches) -> object:
        player = player_named(matches.roster, PLAYERS[0])
        loaded, seat = require_access(matches, match, player)
        return list(events_after(matches, loaded, seat, loaded.state.version)), view_from(
            matches, loaded, seat
        )

    return {
        "A view": lambda matches: view(matches, match, 0),
        "A socket's hello": hello,
        "Catching up one event": caught_up,
        "Replaying round 10": lambda matches: list(replay(matches, match, only_round=10)),
        "Replaying the middle round": lambda m: list(replay(m, match, only_round=rounds // 2)),
        "Replaying the last round": lambda m: list(replay(m, match, only_round=rounds)),
        "Analysing the last round, less the search": lambda m: begin_round(m, match, 0, rounds),
        "A move": moved,
    }


def compare(name: str, runners: dict[str, Callable[[], object]]) -> None:
    short, long = race(runners, LAPS).values()
    peaks = []
    for run in runners.values():
        tracemalloc.start()
        run()
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    times = f"{1000 * short:.2f} ms, {1000 * long:.2f} ms: {long / short:.2f}x"
    print(f"{name}: {times}; memory {peaks[1] / peaks[0]:.2f}x", flush=True)


def quietly(*words: object) -> None:
    with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere), suppress(SystemExit):
        command([str(word) for word in words])


def cold(matches: Matches, question: Callable[[Matches], object]) -> None:
    matches.store.clear_cache()
    question(matches)


def held_after(matches: Matches, match: str, rounds: int) -> int:
    """Bytes that the cache holds for a live match, after it has been played on that far."""
    for _ in range(20 * rounds):
        questions(match, 0)["A move"](matches)
    return len(pickle.dumps(matches.store.load(match)))


def main(db: str, rounds: int) -> None:
    with closing(open_services(db)) as services:
        matches = services.matches
        lengths = {long_match(matches, n): n for n in (SHORT_ROUNDS, rounds)}
        for words in (["show"], ["replay", "--round", "LAST"]):
            compare(
                f"gurka {' '.join(words)}",
                {
                    match: partial(
                        quietly,
                        words[0],
                        match,
                        "--db",
                        db,
                        *[n if w == "LAST" else w for w in words[1:]],
                    )
                    for match, n in lengths.items()
                },
            )
        asked = {match: questions(match, n) for match, n in lengths.items()}
        for name in next(iter(asked.values())):
            compare(
                name, {match: partial(cold, matches, own[name]) for match, own in asked.items()}
            )
        long = list(lengths)[-1]
        sizes = [held_after(matches, long, more) for more in (2, 100)]
        print(f"A live match in the cache, 100 rounds on: {sizes[1] / sizes[0]:.2f}x")
        tenth = long_match(matches, rounds // 10)
    for words in (["audit", "--json"], ["audit"], ["export"]):
        runners = {one: partial(quietly, *words, one, "--db", db) for one in (tenth, long)}
        part, whole = race(runners, 1).values()
        print(
            f"gurka {' '.join(words)}: {whole:.1f} s, and {whole / part:.1f}x a tenth of the rounds"
        )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        target = f"{scratch}/gurka.db"
        if "postgresql" in sys.argv:
            target = stack.enter_context(closing(Cluster())).new_database()
        main(
            target,
            next((int(word) for word in sys.argv if word.isdigit()), MAX_ROUNDS - _PLAYED_ON),
        )
