"""Where the charts' marks go: in per cent, so that they fit any width while text keeps its size."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gurka.service.seasons.league_result import LeagueResult

LINES = 5  # more cannot be told apart without colour
PLACES = ("1st", "2nd", "3rd", "4th or lower")


class Point(NamedTuple):
    x: float
    y: float
    value: float


class Race(NamedTuple):
    """The leaders' points over the season. Every line starts from 0, before the first day."""

    lines: dict[str, list[Point]]  # by name
    days: list[str]  # one for each point after that start
    ticks: list[tuple[float, float]]  # a height, and its value
    step: float  # from one day to the next


class Share(NamedTuple):
    """How often a player took one of `PLACES`."""

    kind: int
    times: int
    x: float
    width: float


def race(progress: Mapping[str, Mapping[str, float]], players: Sequence[str]) -> Race:
    values = {
        name: [0, *(points.get(name, 0) for points in progress.values())]
        for name in players[:LINES]
    }
    every = [value for own in values.values() for value in own]
    ticks, step = _ticks(min(every), max(every)), 100 / len(progress)

    def height(value: float) -> float:
        return round(100 * (ticks[-1] - value) / (ticks[-1] - ticks[0]), 2)

    lines = {
        name: [Point(round(number * step, 2), height(v), v) for number, v in enumerate(own)]
        for name, own in values.items()
    }
    return Race(lines, list(progress), [(height(tick), tick) for tick in ticks], step)


def shares(results: Sequence[LeagueResult]) -> list[Share]:
    times = Counter(min(result.place, len(PLACES)) - 1 for result in results)
    found, x = [], 0.0
    for kind in sorted(times):
        width = 100 * times[kind] / len(results)
        found.append(Share(kind, times[kind], round(x, 2), round(width, 2)))
        x += width
    return found


def _ticks(low: float, high: float) -> list[float]:
    """A few round values that span these."""
    high = max(high, low + 1)
    unit = 10.0 ** math.floor(math.log10((high - low) / 5))
    step = next(unit * n for n in (1, 2, 2.5, 5, 10) if unit * n * 5 >= high - low)
    return [n * step for n in range(math.floor(low / step), math.ceil(high / step) + 1)]
