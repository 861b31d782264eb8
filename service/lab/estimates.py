"""Means and ratios with 95% intervals, from samples that are independent of each other."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev

from gurka.service.lab.estimate import Estimate


def mean_of(samples: Sequence[float]) -> Estimate:
    if (count := len(samples)) < 2:
        return Estimate(fmean(samples), None)
    return Estimate(fmean(samples), student_t(count) * stdev(samples) / math.sqrt(count))


def student_t(count: int) -> float:
    """For two samples or more. From five on it is an expansion, which is within 3%."""
    return {2: 12.71, 3: 4.3, 4: 3.18}.get(count, 1.96 + 2.37 / (count - 1) + 3 / (count - 1) ** 2)


def share_of(samples: Sequence[float]) -> Estimate:
    """All wins, or none, in a few matches is no certainty."""
    found = mean_of(samples)
    return found if found.margin != 0 else Estimate(found.value, min(1.0, 3 / len(samples)))


def linearised(tops: Sequence[float], bottoms: Sequence[float]) -> list[float]:
    """Samples whose mean is the ratio of the sums, and whose spread is that ratio's."""
    bottom = fmean(bottoms)
    ratio = fmean(tops) / bottom
    return [ratio + (a - ratio * b) / bottom for a, b in zip(tops, bottoms, strict=True)]
