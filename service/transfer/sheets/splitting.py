"""Finding the matches in score sheets."""

from collections.abc import Iterator, Sequence

from gurka.service.ports.engine import Engine
from gurka.service.transfer.checked_match import CheckedMatch
from gurka.service.transfer.file_settings import FileSettings
from gurka.service.transfer.sheets.cell_values import WHOLE_ROWS
from gurka.service.transfer.sheets.scoring import check_sheet_match
from gurka.service.transfer.sheets.sheet_entry import SheetEntry
from gurka.service.transfer.sheets.totals import wrong_totals
from gurka.service.transfer.sheets.written_sheet import WrittenSheet


def read_as(
    engine: Engine, sheets: Sequence[WrittenSheet], settings: FileSettings
) -> list[CheckedMatch]:
    found: list[CheckedMatch] = []
    for sheet in sheets:
        since = len(found)  # a totals row is for one match, or for all since the last such row
        for rows, total in rows_by_match(sheet.rows, settings.cells in ("results", "places")):
            if rows:
                found.append(check_sheet_match(engine, sheet.names, rows, settings))
            if (
                total
                and settings.cells not in ("tricks", "places")
                and found[since:]
                and not any(match.problems for match in found[since:])
            ):
                found[-1].problems.extend(wrong_totals(sheet.names, total, found[since:]))
            since = len(found) if total else since
    return found


def rows_by_match(
    rows: Sequence[SheetEntry], one_each: bool
) -> Iterator[tuple[list[SheetEntry], SheetEntry | None]]:
    """Each match's rows, with the totals row that follows them."""
    match: list[SheetEntry] = []
    for row, following in zip(rows, [*rows[1:], None], strict=True):
        closes = following is None or following.number == 1
        if row.kind == "total" or (row.kind == "unnumbered" and closes):
            yield match, row
            match = []
            continue
        last = match[-1] if match else row
        moved_on = row.about != last.about
        # Numbered rounds that run on under a later date are one long match.
        runs_on = row.number and row.number - 1 == last.number and row.match == last.match
        alone = one_each or row.kind in WHOLE_ROWS or last.kind in WHOLE_ROWS
        if match and (alone or row.number == 1 or (moved_on and not runs_on)):
            yield match, None
            match = []
        match.append(row)
    yield match, None
