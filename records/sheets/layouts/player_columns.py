"""A column for each player, and a row for each round or match."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from gurka.domain.wording import quoted
from gurka.records.sheets.columns import Column, with_role
from gurka.records.sheets.figures import Figures, by_owner, choose_figures
from gurka.records.sheets.grids import at
from gurka.records.sheets.layouts.laid_out import LaidOut, Source, rows_of
from gurka.records.sheets.words import is_name, is_number, is_score, row_kind
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.sheets.cell import Cell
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
    source.problems.extend(_not_players(source, names, figures, entries))
    source.problems.extend(_maybe_players(source, groups))
    return LaidOut("a column a player", figures, [WrittenSheet(names, _untangled(entries))])


_NO_NAME = "This column has a score, but no name."


def written_total(cell: Cell) -> Cell:
    """Without a label, or a formula that was never worked out."""
    return replace(cell, text="") if row_kind(cell.text) or cell.text[:1] == "=" else cell


def _maybe_players(source: Source, groups: Sequence[Sequence[Column]]) -> Iterator[FileProblem]:
    """Somebody may be called Vika or Ero, which is likely if they stand among the players."""
    section, used = source.section, [column.index for group in groups for column in group]
    for column in source.columns[min(used, default=0) : max(used, default=0)]:
        texts = section.texts(column.index)
        if column.index in used or column.told or column.role == "total" or not column.heading:
            continue
        if texts and all(map(is_number, texts)) and section.header.count(column.heading) == 1:
            fix = "Say what it is for with --column HEADING=player, or drop it with --ignore."
            words = f"{quoted(column.heading)} stands among the players, and may be one. {fix}"
            yield FileProblem(section.heading(column.index).where, words, "ambiguous_column")


def _not_players(
    source: Source, names: Sequence[Cell], figures: Sequence[Figures], entries: Sequence[SheetEntry]
) -> Iterator[FileProblem]:
    rounds = [entry.cells for entry in entries if entry.kind == "round"]
    series = [[cell.text for cell in column] for column in zip(*rounds, strict=True)]
    wordy = [all(is_name(t) and not is_score(t, True) and len(t) > 1 for t in s) for s in series]
    for place, texts in enumerate(series):
        name = names[place]
        if len(texts) < 3 or figures[place].value.told:
            continue
        counts = texts == [str(n + 1) for n in range(len(texts))] and len(texts) > 3
        if place == 0 and counts and not with_role(source.columns, "round"):
            doubt = "may be a player, or count the rounds"
        elif wordy[place] and not all(wordy):
            doubt = "has words under it, and no scores"
        elif all(text.isdecimal() and len(text) == 4 and 1950 < int(text) < 2100 for text in texts):
            doubt = "may be a player, or the year"
        else:
            continue
        fix = "Drop it with --ignore, or say what it is for with --column."
        yield FileProblem(name.where, f"{quoted(name.text)} {doubt}. {fix}", "ambiguous_column")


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
