"""A scheme and a league's filters, as a program gives them."""

from collections.abc import Mapping, Sequence
from typing import Any

from gurka.domain.errors.bad_value import BadValue
from gurka.domain.wording import quoted, suggestion
from gurka.service.archive.filter_specs import STATISTICS_FILTERS, read_filters
from gurka.service.matches.selection import Selection
from gurka.service.seasons.scheme import Per
from gurka.service.seasons.written_scheme import WrittenScheme

Points = str | Sequence[object] | Mapping[int | None, str | Sequence[object]]
_OF_SCHEME = ("best", "attendance", "per", "game")


def scheme_from(
    points: Points | None = None,
    best: int | None = None,
    attendance: object = None,
    per: Per | None = None,
    game: str | Sequence[str] | None = None,
) -> WrittenScheme:
    """From Python's values. In a mapping of points, each key is a table's size, or None for any."""
    by_size = points if isinstance(points, Mapping) else {} if points is None else {None: points}
    lists = (
        ("" if size is None else f"{size}=")
        + (some if isinstance(some, str) else ";".join(map(str, some)))
        for size, some in by_size.items()
    )
    return WrittenScheme(
        points=tuple(lists),
        best=best,
        attendance=None if attendance is None else str(attendance),
        per=per,
        games=(game,) if isinstance(game, str) else tuple(game or ()),
    )


def read_question(
    points: Points | None, asked: Mapping[str, Any]
) -> tuple[Selection, WrittenScheme]:
    known = list(dict.fromkeys((*_OF_SCHEME, *STATISTICS_FILTERS)))
    for name in asked.keys() - known:
        raise BadValue(f"A league takes no {quoted(name)}. {suggestion(name, known)}")
    filters = ((name, value) for name, value in asked.items() if name not in _OF_SCHEME)
    return read_filters(filters), scheme_from(points, *map(asked.get, _OF_SCHEME))
