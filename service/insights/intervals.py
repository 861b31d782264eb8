"""From added-up samples to a figure with its 95% interval."""

from math import exp, sqrt

from gurka.service.insights.measure import Measure
from gurka.service.insights.scale import Scale
from gurka.service.insights.total import Total
from gurka.service.lab.estimates import student_t

_Z = 1.96
_LONGEST = 20  # the logarithm of 15 years in seconds, where two samples' interval runs wild


def estimate(found: Total, measure: Measure) -> tuple[float, float | None, float | None]:
    mean, scale = (found.total - found.fair) / found.samples, measure.scale
    if scale is Scale.SHARE:
        return mean, *_wilson(mean, found.independent)
    if scale is Scale.LUCK:
        margin = _Z * sqrt(found.squares) / found.samples
        return mean, mean - margin, mean + margin
    ends: list[float | None] = [None, None]
    if (count := round(found.independent)) > 1:
        variance = max(0.0, found.squares / found.samples - mean**2)
        margin = student_t(count) * sqrt(variance / (count - 1))
        lowest = mean - margin if measure.least is None else max(mean - margin, measure.least)
        # A few equal samples do not show that there is no spread.
        ends = [lowest, mean + margin] if variance > 1e-12 else ends
    if scale is Scale.SECONDS:
        low, high = (
            None if end is None else exp(max(-_LONGEST, min(end, _LONGEST))) for end in ends
        )
        return exp(mean), low, high
    return mean, ends[0], ends[1]


def _wilson(share: float, count: float) -> tuple[float, float]:
    weight = _Z**2 / count
    middle = (share + weight / 2) / (1 + weight)
    margin = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return max(0.0, middle - margin), min(1.0, middle + margin)
