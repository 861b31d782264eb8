"""The work that every benchmark shares: four people playing Cucumber, each move with an id."""

import time
from collections.abc import Callable, Mapping, Sequence
from random import Random
from statistics import median

from msgspec.structs import replace

from gurka.domain.state.move import Move
from gurka.domain.state.occupant import Occupant
from gurka.events.log.chain import Entry, move_digest
from gurka.service.matches.bot_turns import bot_turns
from gurka.service.matches.local_play import make_move
from gurka.service.matches.matches import Matches
from gurka.service.matches.starting import start_match
from gurka.service.matches.store.loaded import Loaded
from gurka.service.matches.viewing import view
from gurka.service.services import Services

PLAYERS = ("Ann", "Bo", "Cy", "Di")


def play_match(services: Services, seed: int) -> str:
    """A match to the usual limit, one durable move at a time."""
    match_id, rng = start_match(services.matches, "cucumber", {}, PLAYERS, seed), Random(seed)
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


def long_match(matches: Matches, rounds: int, players: Sequence[str] = PLAYERS) -> str:
    """A live match with that many rounds behind it, and an id on every move."""
    match_id = start_match(matches, "cucumber", {"limit": 1_000_000}, players, rounds)

    def play_on(loaded: Loaded) -> list[Entry]:
        """A hundred rounds to a commit, since a commit for each move would take minutes."""
        entries, until = [], min(rounds, loaded.state.round + 99)
        robots = tuple(Occupant(seat, bot="random") for seat in range(len(players)))
        for turn in bot_turns(
            matches.engine, replace(loaded.state, occupants=robots), loaded.head.secret
        ):
            (event, seat, _), *following = turn.entries
            entries += [(event, seat, move_digest(seat, str(turn.after.version))), *following]
            if turn.after.round > until:
                return entries
        return entries

    while (loaded := matches.store.load(match_id)).state.rounds_finished < rounds:
        matches.store.commit(loaded, play_on)
    return match_id
