"""Clubs whose players' true skill is known, and whose results are mostly luck."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from random import Random
from statistics import fmean
from typing import NamedTuple

PLAYERS = 16
HELD_OUT = 200  # matches
# Against skill's standard deviation of 1. The better of two players wins 75%, 65% or 58%.
LUCK = (1, 2, 4)
LENGTHS = (30, 100, 300)  # matches on record
DRIFTS = (0, 0.03)  # of each player's skill, for each match that the club plays

Side = tuple[int, ...]


class Kind(NamedTuple):
    sides: Sequence[int]  # how many a match may have
    partners: int = 1
    grain: float = 0.2  # performances are rounded to this many standard deviations, and so tie


KINDS = {
    "2 seats": Kind([2]),
    "4 seats": Kind([4]),
    "8 seats": Kind([8]),
    "2 to 8": Kind(range(2, 9)),
    "9 to 16": Kind(range(9, 17)),
    "Teams": Kind([2, 2, 3, 4], partners=2),
    "Ties": Kind(range(3, 7), grain=1.5),
}


class Result(NamedTuple):
    sides: list[Side]
    places: list[int]


class SimulatedClub(NamedTuple):
    kind: str
    luck: float
    record: list[Result]
    held_out: list[Result]
    skills: list[float]  # at the end of the record


def clubs(seed: int, repeats: int) -> Iterator[SimulatedClub]:
    """Every mix of conditions, that many times."""
    rng = Random(seed)
    for _, *conditions in product(range(repeats), KINDS, LUCK, LENGTHS, DRIFTS, (_even, _skewed)):
        yield _club(rng, *conditions)


def _even(rng: Random) -> float:
    """Normal luck, as the Thurstone-Mosteller models assume."""
    return rng.normalvariate(0, 1)


def _skewed(rng: Random) -> float:
    """Gumbel luck of the same spread, as the other models assume."""
    return -math.log(rng.expovariate(1)) * math.sqrt(6) / math.pi


def _club(
    rng: Random,
    name: str,
    luck: float,
    length: int,
    drift: float,
    fortune: Callable[[Random], float],
) -> SimulatedClub:
    kind = KINDS[name]
    skills = [rng.normalvariate(0, 1) for _ in range(PLAYERS)]
    keenness = [10 ** rng.random() for _ in range(PLAYERS)]  # some come ten times as often

    def play() -> Result:
        arrivals = sorted(range(PLAYERS), key=lambda player: rng.expovariate(keenness[player]))
        seated = arrivals[: rng.choice(kind.sides) * kind.partners]
        rng.shuffle(seated)
        sides = [tuple(seated[n : n + kind.partners]) for n in range(0, len(seated), kind.partners)]
        forms = (fmean(skills[p] for p in side) + luck * fortune(rng) for side in sides)
        scores = [round(form / (kind.grain * math.hypot(1, luck))) for form in forms]
        return Result(sides, [1 + sum(other > own for other in scores) for own in scores])

    record = []
    for _ in range(length):
        record.append(play())
        skills[:] = [math.sqrt(1 - drift**2) * s + rng.normalvariate(0, drift) for s in skills]
    return SimulatedClub(name, luck, record, [play() for _ in range(HELD_OUT)], skills)
