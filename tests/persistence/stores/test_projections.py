import pytest

from gurka.events.projection.hand_row import HandRow
from gurka.events.projection.match_row import MatchRow
from gurka.events.projection.play_row import PlayRow
from gurka.events.projection.round_row import RoundRow
from gurka.events.projection.seat_row import SeatRow
from gurka.persistence.tables import FACTS


@pytest.mark.parametrize(
    ("row", "table"), list(zip((MatchRow, SeatRow, RoundRow, HandRow, PlayRow), FACTS, strict=True))
)
def test_a_row_has_its_tables_columns_in_their_order(row, table):
    assert tuple(table.c.keys()[1:][: len(row._fields)]) == row._fields
