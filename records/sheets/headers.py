"""Telling a score sheet's headers from its titles and its rounds."""

import re
from collections.abc import Collection, Iterator
from itertools import takewhile, zip_longest

from gurka.domain.cards.notation import folded
from gurka.records.sheets.dates import readings
from gurka.records.sheets.grids import Grid, at
from gurka.records.sheets.headers_over_names import is_over_names
from gurka.records.sheets.section import Section
from gurka.records.sheets.words import (
    figure_role,
    heading_role,
    is_number,
    is_score,
    row_kind,
)
from gurka.records.sheets.worksheet import Worksheet

_MOST_TITLES = 6  # rows
_KEYS = ("round", "date", "match", "period", "year", "month")


def sections(worksheet: Worksheet, cards: bool, told: Collection[str]) -> list[Section]:
    """Whatever stands above a header, and is no round, is a title.

    `told` has the folded headings of columns that are said to hold names.
    """
    found: list[Section] = []
    over_names: list[bool] = []  # whether each has its players' names below it, and not in it
    grid = list(_without_units(_with_double_headers_joined(worksheet.grid)))
    for index, (line, row) in enumerate(grid):
        below = [later for _, later in grid[index + 1 : index + 4]]
        if not found:
            names = is_over_names(row, below, told, True)
            begins = names or _is_first_header(row, below, cards)
        elif _is_same(row, found[-1].header):
            begins, names = True, over_names[-1]
        else:
            gap = line - grid[index - 1][0] > 1 or not _is_round(grid[index - 1][1], cards)
            gap = gap and bool(found[-1].rows)
            scores = any(is_number(text) or readings(text) for text in row)
            names = (gap or not scores) and is_over_names(row, below, told, False)
            # Under a header over names, every row has names in it.
            may_begin = not over_names[-1] or (gap and not scores)
            next_row = below[0] if below else []
            begins = names or (
                may_begin and _is_another_header(row, found[-1].header, next_row, gap, cards)
            )
        if begins:
            above = reversed(grid[max(0, index - _MOST_TITLES) : index])
            titles = list(takewhile(lambda title: _is_title(title[1]), above))
            found.append(Section(worksheet.title, line, row, [], titles, worksheet.hidden))
            over_names.append(names)
        elif found:
            found[-1].rows.append((line, row))
    for section, names in zip(found, over_names, strict=True):
        if not names:
            _drop_footer(section.rows, cards)
    return found


def _is_title(row: list[str]) -> bool:
    return not any(is_score(text, False) and not readings(text) for text in row)


def _without_units(grid: Grid) -> Iterator[tuple[int, list[str]]]:
    """A row such as `(pts),(pts)` under a header."""
    above: list[str] = []
    for line, row in grid:
        under_words = sum(map(bool, above)) > 1 and not any(is_score(t, False) for t in above)
        if not (under_words and all(map(_is_unit, filter(None, row)))):
            yield line, row
        above = row


def _drop_footer(rows: Grid, cards: bool) -> None:
    """The next section's title, or a note at the foot."""
    while rows and not any(is_score(text, cards) or row_kind(text) for text in rows[-1][1]):
        if sum(map(bool, rows[-1][1])) > 1 and max(map(len, rows[-1][1])) < 4:
            break  # more like a garbled round, which must be reported
        rows.pop()


def _with_double_headers_joined(grid: Grid) -> Grid:
    rows: Grid = []
    for line, row in grid:
        if rows and (joined := _joined_header(rows[-1][1], row)):
            rows[-1] = (rows[-1][0], joined)
        else:
            rows.append((line, row))
    return rows


def _joined_header(upper: list[str], lower: list[str]) -> list[str] | None:
    """`Ida` over `Bid` and `Tricks` becomes `Ida Bid` and `Ida Tricks`."""
    if not all(heading_role(text) or figure_role(text) for text in lower if text):
        return None
    figures = {n: role for n, text in enumerate(lower) if (role := figure_role(text))}
    named = [n for n in figures if at(upper, n)]
    if (
        not 1 < len(set(figures.values())) < len(figures)
        or len(named) < 2
        or named[0] > min(figures)
    ):
        return None
    owner, row = "", []
    for n, (above, text) in enumerate(zip_longest(upper, lower, fillvalue="")):
        owner = above or owner
        row.append(f"{owner} {text}" if n in figures else text or above)
    return row


def _is_same(row: list[str], other: list[str]) -> bool:
    return row == other or (not any(map(is_number, row)) and _words(row) == _words(other))


def _words(row: list[str]) -> set[str]:
    return {folded(text) for text in row if text}


def _is_first_header(row: list[str], below: list[list[str]], cards: bool) -> bool:
    if not _names_players(row, cards) or not below:
        return False
    if _is_round(below[0], cards):
        return True
    # A garbled first round must not be taken for the header, and the header for a title.
    same_columns = [n for n, text in enumerate(row) if text] == [
        n for n, t in enumerate(below[0]) if t
    ]
    return (
        same_columns
        and _keywords(row) >= _keywords(below[0])
        and any(_is_round(r, cards) for r in below)
    )


def _is_another_header(
    row: list[str], previous: list[str], below: list[str], gap: bool, cards: bool
) -> bool:
    if not _names_players(row, cards) or not _is_round(below, cards) or _has_label(row):
        return False
    return bool(_keywords(row)) or (
        not any(is_score(t, cards) for t in row) and (gap or bool(_words(row) & _words(previous)))
    )


def _has_label(row: list[str]) -> bool:
    """`Max` over nothing but names is one of them."""
    return bool(row_kind(row[0])) and any(map(is_number, row))


def _names_players(row: list[str], cards: bool) -> bool:
    if any(readings(text) and not is_number(text) for text in row):
        return False
    names = [text for text in row if text and not heading_role(text)]
    if len(names) < 2 and not (names and _keywords(row)):
        return False
    # Players may well be called A, B and C, but a whole row of cards is a round.
    wordy = any(not is_score(text, cards) for text in names) and not any(map(is_number, names))
    return wordy or (bool(_keywords(row)) and not all(map(is_number, names)))


def _is_round(row: list[str], cards: bool) -> bool:
    filled = [text for text in row if text]
    if _keywords(row) or not filled:
        return False
    scores = sum(is_score(text, cards) for text in filled)
    return any(is_score(text, False) for text in filled) or 3 * scores > 2 * len(filled)


def _is_unit(text: str) -> bool:
    return bool(re.fullmatch(r"[(\[]\D*[)\]]|-|p|pts?\.?|points?|cards?|score", text.lower()))


def _keywords(row: list[str]) -> int:
    return sum(heading_role(text) in _KEYS for text in row if text)
