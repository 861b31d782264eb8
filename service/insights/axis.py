"""Where the figures of a chart lie along its width."""

from collections.abc import Callable, Sequence
from math import log
from statistics import median

from gurka.service.insights.insight_row import InsightRow
from gurka.service.insights.scale import Scale


def positions(rows: Sequence[InsightRow], scale: Scale) -> Callable[[float], float]:
    """From a figure to 0..1. A wide interval is cut off, so that it cannot squeeze the others."""
    place: Callable[[float], float] = log if scale is Scale.SECONDS else float
    values = [place(row.value) for row in rows] + ([0.0] if scale is Scale.LUCK else [])
    ends = [(r.low, r.high) for r in rows if r.low is not None and r.high is not None]
    widths = [place(high) - place(low) for low, high in ends]
    room = max(median(widths or [0]), (max(values) - min(values)) / 10) or 1
    first, last = (
        (0, 1)
        if scale is Scale.SHARE and max(values) > 0.3
        else (min(values) - room, max(values) + room)
    )
    first = max(first, 0) if scale is Scale.SHARE else first
    return lambda value: min(1.0, max(0.0, (place(value) - first) / (last - first)))
