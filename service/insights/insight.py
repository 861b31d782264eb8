from msgspec import Struct

from gurka.service.insights.insight_row import InsightRow
from gurka.service.insights.measure import Measure
from gurka.service.insights.split import Split


class Insight(Struct, frozen=True):
    measure: Measure
    by: Split
    player: str | None  # None for the club
    rows: list[InsightRow]  # by game
