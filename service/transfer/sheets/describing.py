"""How score sheets were read, in words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from gurka.domain.wording import listed, quoted
from gurka.service.transfer.sheets.reading import Reading

_MOST_NAMED = 12


def readings_in_words(readings: Sequence[Reading]) -> list[str]:
    """Two lines for all the files that were read alike."""
    alike: dict[object, list[Reading]] = defaultdict(list)
    for one in readings:
        alike[one.layouts, one.games, one.cells, one.encoding, one.guessed].append(one)
    return [line for some in alike.values() for line in (_how(some), _columns(some))]


def _how(readings: Sequence[Reading]) -> str:
    first = readings[0]

    def guess(what: str) -> str:
        return f" (guessed; see --{what})" if what in first.guessed else ""

    parts = [f"game {_some(first.games)}{guess('game')}"] if first.games else []
    parts += [f"cells as {first.cells}{guess('cells')}"] if first.cells else []
    parts += [listed(first.layouts)] if first.layouts else []
    parts += [f"encoding {first.encoding}{guess('encoding')}"] if first.encoding else []
    if titles := [quoted(title) for one in readings for title in one.worksheets]:
        parts.append(f"from {_some(titles)}")
    if unread := [f"{quoted(t)} ({why})" for one in readings for t, why in one.left_out.items()]:
        parts.append(f"without {_some(unread)}")
    if rows := [words for one in readings for words in one.ignored_rows]:
        parts.append(f"ignoring {_some(rows)}")
    if days := sorted({day for one in readings for day in one.days}):
        parts.append(f"dated {days[0]}" + (f" to {days[-1]}" if days[1:] else ""))
    elif first.cells:
        parts.append("no dates")
    return f"Read {_some(one.file for one in readings)}: {'; '.join(parts)}."


def _columns(readings: Sequence[Reading]) -> str:
    roles: dict[str, list[str]] = defaultdict(list)
    for use in (use for one in readings for use in one.columns):
        roles[use.role].append(quoted(use.heading) if use.heading else f"column {use.letters}")
    return f"Columns: {'; '.join(f'{role} {_some(names)}' for role, names in roles.items())}."


def _some(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    rest = [f"{len(distinct) - _MOST_NAMED:,} more"] if len(distinct) > _MOST_NAMED else []
    return listed(distinct[:_MOST_NAMED] + rest)
