from typing import Any

from msgspec import Struct

CELLS = ("cards", "points", "totals", "results")


class FileSettings(Struct, frozen=True, kw_only=True):
    """What somebody says about a file, where the file does not say it."""

    game: str | None = None
    options: dict[str, Any] = {}
    cells: str | None = None  # one of CELLS
    language: str = "en"
    day: str | None = None
    dates: str | None = None  # dmy or mdy
    ignore: tuple[str, ...] = ()  # columns that are not players
    finish: bool = False  # a match that stops early is over, and not still open
    tags: tuple[str, ...] = ()
    receipt: str | None = None
