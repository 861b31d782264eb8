from collections.abc import Mapping

from msgspec import Struct

from gurka.service.audit.broken_seal import BrokenSeal
from gurka.service.audit.table_rows import TableRows


class StoredFigures(Struct, frozen=True):
    """All that lists and statistics read about one match."""

    tables: Mapping[str, TableRows]
    to_act: int  # a bit for each seat
    turn_at: int
    due_at: int | None
    seal: BrokenSeal | None
