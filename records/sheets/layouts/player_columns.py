"""A column for each player, and a row for each round or match."""

from collections.abc import Sequence

from msgspec.structs import replace

from gurka.records.sheets.columns import with_role
from gurka.records.sheets.figures import by_owner, choose_figures
from gurka.records.sheets.grids import at
from gurka.records.sheets.layouts.laid_out import LaidOut, Source, rows_of
from gurka.records.sheets.layouts.suspect_columns import maybe_players, not_players, other_readings
from gurka.records.sheets.words import is_score, row_kind
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.sheets.cell import Cell
from gurka.service.transfer.sheets.cell_values import number_in
from gurka.service.transfer.sheets.sheet_entry import SheetEntry
from gurka.service.transfer.sheets.written_sheet import WrittenSheet


def read_player_columns(source: Source) -> LaidOut:
    section, groups = source.section, by_owner(source.columns)
    figures = [choose_figures(group, source.cells) for group in groups]
    names = [Cell(group[0].owner, section.heading(group[0].index).where) for group in groups]
    nameless = [c.index for c in with_role(source.columns, "ignored") if not (c.heading or c.told)]
    entries: list[SheetEntry] = []
    for line, row, entry in rows_of(source, [one.value.index for one in figures]):
        cells = [one.cell(section, line, row) for one in figures]
        if entry.kind == "total":
            cells = list(map(written_total, cells))
        else:
            source.problems.extend(
                FileProblem(section.cell(line, row, index).where, _NO_NAME, "no_name")
                for index in nameless
                if is_score(at(row, index), source.cells in (None, "cards"))
            )
        unnumbered = entry.kind == "round" and not entry.labelled and entries and entries[-1].number
        entries.append(replace(entry, cells=cells, kind="unnumbered" if unnumbered else entry.kind))
    source.problems.extend(not_players(source, names, figures, entries))
    source.problems.extend(maybe_players(source, groups))
    source.warnings.extend(other_readings(source, groups, entries))
    return LaidOut(
        "a column a player", figures, [WrittenSheet(names, _untangled(_with_foot(source, entries)))]
    )


_NO_NAME = "This column has a score, but no name."


def written_total(cell: Cell) -> Cell:
    """Without a label, or a formula that was never worked out."""
    return replace(cell, text="") if row_kind(cell.text) or cell.text[:1] == "=" else cell


def _with_foot(source: Source, entries: list[SheetEntry]) -> list[SheetEntry]:
    """A last row with no label, that holds the sums of the matches above it, is their totals."""
    columns = list(zip(*(entry.cells for entry in entries), strict=True))
    if len(entries) < 3 or any(entry.kind != "round" for entry in entries):
        return entries
    sums = [sum(number_in(cell) or 0 for cell in column[:-1]) for column in columns]
    right = [
        total == (number_in(column[-1]) or 0) for total, column in zip(sums, columns, strict=True)
    ]
    keys = [column.index for column in with_role(source.columns, "date", "match", "period")]
    if not any(sums):
        return entries
    if keys and len({entry.about for entry in entries}) > 1:
        labelled = any(at(source.section.rows[-1][1], index) for index in keys)
        # One slip in the sums must not make a match of them: as totals, they are checked.
        if not labelled and sum(right) >= max(2, len(right) - 1):
            return [*entries[:-1], replace(entries[-1], kind="total")]
    elif source.cells == "results" and all(right):
        words = "This may be a match, or the totals. Add a Match column, with 'Total' if it is."
        source.problems.append(FileProblem(entries[-1].where, words, "ambiguous_totals"))
    return entries


def _untangled(entries: Sequence[SheetEntry]) -> list[SheetEntry]:
    """Two tables' rounds may take turns down the sheet."""
    runs: list[list[SheetEntry]] = []
    latest: dict[str, list[SheetEntry]] = {}
    for entry in entries:
        run = latest.get(entry.match)
        if run and entry.match and entry.number and entry.number - 1 == run[-1].number:
            run.append(entry)
        else:
            runs.append([entry])
            latest[entry.match] = runs[-1]
    return [entry for run in runs for entry in run]
