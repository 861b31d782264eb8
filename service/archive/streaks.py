"""Where a player's streak begins and ends."""

from collections.abc import Iterable
from itertools import groupby

from msgspec.structs import replace

from gurka.service.ports.match_filter import MatchFilter
from gurka.service.ports.match_index import MatchIndex

_NO_KEY = "0"  # before every match


def within_streak(index: MatchIndex, wanted: MatchFilter, which: str) -> MatchFilter:
    """Narrowed to the first player's `current` run, or to the first of their `best`."""
    runs = _runs(index.results(wanted))
    if which == "best":
        keys = max((keys for kind, keys in runs if kind == "won"), key=len, default=[])
    else:
        keys = runs[-1][1] if runs and runs[-1][0] else []
    return (
        replace(wanted, since=keys[0], until=keys[-1]) if keys else replace(wanted, until=_NO_KEY)
    )


def _runs(results: Iterable[tuple[str, int, int]]) -> list[tuple[str | None, list[str]]]:
    def kind(result: tuple[str, int, int]) -> str | None:
        _, place, lost = result
        return "won" if place == 1 else "lost" if lost else None

    return [(one, [key for key, _, _ in run]) for one, run in groupby(results, kind)]
