"""A section as its reader sees it: several tables side by side, or a name in two columns."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec.structs import replace

from gurka.domain.cards.notation import folded
from gurka.records.sheets.dates import readings
from gurka.records.sheets.grids import at
from gurka.records.sheets.section import Section
from gurka.records.sheets.words import FIGURES, FIRST_NAME, LAST_NAME, heading_role, heads_names

_SHARED = ("date", "match", "round", "period", "year", "month", "game", "tags")


def side_by_side(section: Section) -> list[Section]:
    """Parted at empty columns, unless those only space the players out."""
    width = max(len(row) for row in (section.header, *(row for _, row in section.rows)))
    filled = groupby(range(width), lambda n: bool(at(section.header, n) or section.texts(n)))
    runs = [list(run) for has_text, run in filled if has_text]
    tables: list[list[int]] = []
    shared = []  # columns such as the date, to the left of them all
    for run in runs:
        if not tables and all(heading_role(at(section.header, n)) in _SHARED for n in run):
            shared += run
        elif tables and (len(run) == 1 or not _are_apart(section, tables[0], run)):
            tables[-1] += run
        else:
            tables.append(run)
    if len(tables) < 2:
        return [section]
    dates = [n for n in tables[0] if heading_role(at(section.header, n)) == "date"]
    return [_only(section, _with_context(section, table, shared, dates)) for table in tables]


def _with_context(
    section: Section, table: Sequence[int], shared: Sequence[int], dates: Sequence[int]
) -> set[int]:
    headings = [at(section.header, n) for n in table]
    if any(map(heads_names, headings)):  # standings, which belong to no day
        return set(table)
    return {*table, *shared, *([] if "date" in map(heading_role, headings) else dates)}


def with_whole_names(section: Section) -> Section:
    words = [folded(text).replace("_", "") for text in section.header]
    first = [n for n, word in enumerate(words) if word in FIRST_NAME]
    last = [n for n, word in enumerate(words) if word in LAST_NAME] or [
        n for n, text in enumerate(section.header) if heads_names(text)
    ]
    if len(first) != 1 or len(last) > 1:
        return section

    def joined(row: list[str]) -> list[str]:
        name = " ".join(at(row, n) for n in first + last).strip()
        return [
            name if n in first else "" if n in last else at(row, n)
            for n in range(max(len(row), len(words)))
        ]

    header = ["Name" if n in first else text for n, text in enumerate(joined(section.header))]
    return replace(section, header=header, rows=[(line, joined(row)) for line, row in section.rows])


def _are_apart(section: Section, one: Sequence[int], other: Sequence[int]) -> bool:
    left, right = ([at(section.header, n) for n in run] for run in (one, other))
    if any(map(heads_names, left)) != any(map(heads_names, right)):  # standings beside the matches
        return any(
            sum(not heading_role(text) for text in side) > 1
            for side in (left, right)
            if not any(map(heads_names, side))
        )
    repeated = {folded(t) for t in left if heading_role(t) not in (*FIGURES, "name", "ignored")}
    return any(text and folded(text) in repeated for text in right) or _are_titled(
        section, one, other
    )


def _are_titled(section: Section, *runs: Sequence[int]) -> bool:
    """Alike, as `Table 1` and `Table 2` are, or each with a date."""
    above = section.titles[0][1] if section.titles else []
    titles = [" ".join(at(above, n) for n in run).strip() for run in runs]
    return all(titles) and (all(map(readings, titles)) or len({t.split()[0] for t in titles}) == 1)


def _only(section: Section, columns: set[int]) -> Section:
    def kept(row: Iterable[str]) -> list[str]:
        return [text if n in columns else "" for n, text in enumerate(row)]

    rows = [(line, kept(row)) for line, row in section.rows if any(kept(row))]
    titles = [(line, kept(row) if any(kept(row)) else row) for line, row in section.titles]
    return replace(section, header=kept(section.header), rows=rows, titles=titles)
