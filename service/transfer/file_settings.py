from typing import Any, Literal, get_args

from msgspec import Struct

Cells = Literal["cards", "points", "totals", "results", "tricks", "places"]
DateOrder = Literal["dmy", "mdy", "ymd"]
# What a column can be for. docs/files.md explains each.
Role = Literal[
    "player", "name", "team", "score", "total", "bid", "tricks", "place", "round", "match",
    "date", "year", "month", "day", "period", "game", "options", "leader", "winner", "tags",
    "ignored",
]  # fmt: skip
CELLS: tuple[Cells, ...] = get_args(Cells)
ROLES: tuple[Role, ...] = get_args(Role)


class FileSettings(Struct, frozen=True, kw_only=True):
    """What somebody says about a file, where the file does not say it."""

    game: str | None = None
    options: dict[str, Any] = {}
    cells: str | None = None  # one of CELLS
    language: str = "en"
    encoding: str | None = None
    worksheets: tuple[str, ...] = ()  # by default, all that are not hidden
    day: str | None = None
    dates: DateOrder | None = None
    ignore: tuple[str, ...] = ()  # columns that are not players
    columns: dict[str, Role] = {}  # by heading or letter
    finish: bool = False  # a match that stops early is over, and not still open
    tags: tuple[str, ...] = ()
    receipt: str | None = None
    most_cells: int | None = None  # for a whole file, where the usual limits would cost too much
    remembered: dict[str, dict[str, Any]] = {}  # a club's usual options, by the game's key
