"""The work that every benchmark shares: four people playing Cucumber, each move with an id."""

import time
from collections.abc import Callable, Mapping
from random import Random
from statistics import median

from gurka.domain.state.move import Move
from gurka.service.matches.local_play import make_move
from gurka.service.matches.starting import start_match
from gurka.service.matches.viewing import view
from gurka.service.services import Services

PLAYERS = ("Ann", "Bo", "Cy", "Di")


def play_match(services: Services, seed: int, rounds: int | None = None) -> str:
    """A match to the usual limit, or of exactly `rounds` rounds, one durable move at a time."""
    options = {"limit": 1_000_000, "rounds": rounds} if rounds else {}
    match_id, rng = start_match(services.matches, "cucumber", options, PLAYERS, seed), Random(seed)
    while to_act := view(services.matches, match_id).to_act:
        ask = view(services.matches, match_id, to_act[0]).ask
        assert ask is not None
        move = Move("play", rng.choice(ask.options))
        make_move(services.matches, match_id, to_act[0], move, move_id=rng.randbytes(16).hex())
    return match_id


def race(runners: Mapping[str, Callable[[], object]], laps: int) -> dict[str, float]:
    """Each runner's median seconds. They take turns, so a noisy moment hits them all."""
    times: dict[str, list[float]] = {name: [] for name in runners}
    for _ in range(laps):
        for name, run in runners.items():
            start = time.perf_counter()
            run()
            times[name].append(time.perf_counter() - start)
    return {name: median(laps) for name, laps in times.items()}
