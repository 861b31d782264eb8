from msgspec import Struct

from gurka.events.projection.sums import LINE
from gurka.service.insights.scale import Scale


class Measure(Struct, frozen=True):
    key: str
    title: str
    scale: Scale
    sample: str  # what each sample is of, such as a round
    stored: str | None = None  # its key among a match's sums; None for one of the final result
    of_side: bool = False  # partners always have the same sample
    least: int | None = None  # no sample is lower, so no interval is

    @property
    def is_line(self) -> bool:
        return (self.stored or "").startswith(LINE)
