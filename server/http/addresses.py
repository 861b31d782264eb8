"""Links that keep a page's filters."""

from collections.abc import Iterable
from urllib.parse import urlencode

from starlette.datastructures import QueryParams

_NARROW_FIGURES = ("game", "tag", "since", "until", "origin")  # `player` only picks rows


def address(query: QueryParams, path: str, /, **changes: object) -> str:
    """With all of this page's parameters. An empty value drops one, and a list repeats it."""
    return with_query(path, _changed(parameters(query), changes))


def behind(query: QueryParams, /, **filters: object) -> str:
    """The archive's list of the matches that a figure on this page counted."""
    kept = [(name, value) for name, value in query.multi_items() if name in _NARROW_FIGURES]
    return with_query("/archive", _changed(kept, {"counted": 1} | filters))


def parameters(query: QueryParams) -> list[tuple[str, str]]:
    """Those that say something. `bots` does by being there."""
    pairs = (
        (name, value or ("on" if name == "bots" else "")) for name, value in query.multi_items()
    )
    return [(name, value) for name, value in pairs if value]


def with_query(path: str, pairs: Iterable[tuple[str, object]]) -> str:
    query = urlencode([pair for pair in pairs if pair[1] not in (None, "")], doseq=True)
    return f"{path}?{query}" if query else path


def _changed(pairs: list[tuple[str, str]], changes: dict[str, object]) -> list[tuple[str, object]]:
    return [*(pair for pair in pairs if pair[0] not in changes), *changes.items()]
