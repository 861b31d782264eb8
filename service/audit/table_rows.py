from collections.abc import Sequence

from msgspec import Struct


class TableRows(Struct, frozen=True):
    """One match's rows in a projection."""

    columns: Sequence[str]
    keys: int  # how many of the first columns tell its rows apart
    rows: Sequence[tuple[object, ...]]
