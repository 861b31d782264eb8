"""A section as its reader sees it: several tables side by side, or a name in two columns."""

from collections.abc import Iterable, Sequence
from itertools import combinations, groupby

from msgspec.structs import replace

from gurka.domain.cards.notation import folded
from gurka.records.sheets.grids import at
from gurka.records.sheets.section import Section
from gurka.records.sheets.words import FIGURES, FIRST_NAME, LAST_NAME, heading_role, heads_names


def side_by_side(section: Section) -> list[Section]:
    """Parted at empty columns, unless those only space the players out."""
    width = max(len(row) for row in (section.header, *(row for _, row in section.rows)))
    filled = groupby(range(width), lambda n: bool(at(section.header, n) or section.texts(n)))
    runs = [list(run) for has_text, run in filled if has_text]
    tables = [run for run in runs if len(run) > 1]
    if not any(_are_apart(section, one, other) for one, other in combinations(tables[:8], 2)):
        return [section]
    shared = [n for run in runs if len(run) == 1 and run[0] < tables[0][0] for n in run]
    return [_only(section, {*shared, *table}) for table in tables]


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
    titled = any(
        all(any(at(row, n) for n in run) for run in (one, other)) for _, row in section.titles[:1]
    )
    return titled or any(text and folded(text) in repeated for text in right)


def _only(section: Section, columns: set[int]) -> Section:
    def kept(row: Iterable[str]) -> list[str]:
        return [text if n in columns else "" for n, text in enumerate(row)]

    rows = [(line, kept(row)) for line, row in section.rows if any(kept(row))]
    titles = [(line, kept(row) if any(kept(row)) else row) for line, row in section.titles]
    return replace(section, header=kept(section.header), rows=rows, titles=titles)
