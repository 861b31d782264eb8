"""Telling a score sheet's headers from its titles and its rounds."""

import re

from gurka.domain.cards.notation import folded
from gurka.records.sheets.grids import Grid
from gurka.records.sheets.words import column_kind, is_number, is_score, row_kind

Section = tuple[int, list[str], Grid]  # a header's line and cells, and the rows under it


def sections(grid: Grid, cards: bool) -> list[Section]:
    """Whatever stands above a header, and is no round, is a title."""
    found: list[Section] = []
    for index, (line, row) in enumerate(grid):
        below = grid[index + 1][1] if index + 1 < len(grid) else []
        if found:
            gap = line - grid[index - 1][0] > 1 or not _is_round(grid[index - 1][1], cards)
            gap = gap and bool(found[-1][2])
            begins = _is_another_header(row, found[-1][1], below, gap, cards)
        else:
            begins = _is_first_header(
                row, [later for _, later in grid[index + 1 : index + 4]], cards
            )
        if begins:
            found.append((line, row, []))
        elif found and (found[-1][2] or not all(map(_is_unit, filter(None, row)))):
            found[-1][2].append((line, row))
    for _, _, rows in found:  # the next section's title, or a note at the foot
        while rows and not any(is_score(text, cards) or row_kind(text) for text in rows[-1][1]):
            if sum(map(bool, rows[-1][1])) > 1 and max(map(len, rows[-1][1])) < 4:
                break  # more like a garbled round, which must be reported
            rows.pop()
    return found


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
    names, before = ({folded(text) for text in cells if text} for cells in (row, previous))
    if names == before:
        return True
    if not _names_players(row, cards) or not _is_round(below, cards) or any(map(row_kind, row[:1])):
        return False
    return bool(_keywords(row)) or (
        not any(is_score(t, cards) for t in row) and (gap or bool(names & before))
    )


def _names_players(row: list[str], cards: bool) -> bool:
    names = [text for text in row if text and not column_kind(text)]
    if len(names) < 2 and not (names and _keywords(row)):
        return False
    # Players may well be called A, B and C, but a whole row of cards is a round.
    wordy = any(not is_score(text, cards) for text in names) and not any(map(is_number, names))
    return wordy or (bool(_keywords(row)) and not all(map(is_number, names)))


def _is_round(row: list[str], cards: bool) -> bool:
    filled = [text for text in row if text]
    if _keywords(row) or not filled:
        return False
    return any(map(is_number, filled)) or 3 * sum(is_score(t, cards) for t in filled) > 2 * len(
        filled
    )


def _is_unit(text: str) -> bool:
    return bool(re.fullmatch(r"[(\[]\D*[)\]]|p|pts?\.?|points?|cards?|score", text.lower()))


def _keywords(row: list[str]) -> int:
    return sum(column_kind(text) in ("round", "date", "match") for text in row if text)
