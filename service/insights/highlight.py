from msgspec import Struct

from gurka.service.insights.scale import Scale


class Highlight(Struct, frozen=True):
    measure: str
    title: str
    scale: Scale
    samples: int
    value: float
    low: float | None
    high: float | None
