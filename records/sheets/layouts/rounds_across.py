"""A row for each player, and a column for each round, match or day."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.wording import quoted
from gurka.records.sheets.columns import is_step, with_role
from gurka.records.sheets.dates import read_date
from gurka.records.sheets.figures import Figures, by_owner, choose_figures
from gurka.records.sheets.grids import column_letters
from gurka.records.sheets.layouts.grouping import (
    PlayerRow,
    by_match,
    player_rows,
    repeat_problem,
    seated,
    turns,
)
from gurka.records.sheets.layouts.laid_out import LaidOut, Source
from gurka.records.sheets.layouts.player_columns import written_total
from gurka.records.sheets.words import RARE_NAMES, counted_heading, heading_role, is_number
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.sheets.cell import Cell
from gurka.service.transfer.sheets.sheet_entry import SheetEntry
from gurka.service.transfer.sheets.written_sheet import WrittenSheet


def read_rounds_across(source: Source) -> LaidOut:
    steps = [
        (group[0].owner, choose_figures(group, source.cells))
        for group in by_owner(source.columns)
        if is_step(group[0].owner)
    ]
    sums = [Figures(c) for c in with_role(source.columns, "total") if not c.owner][:1]
    sums = [] if source.cells == "places" else sums
    rows = player_rows(source, [figures.value.index for _, figures in steps])
    rows = [replace(row, entry=replace(row.entry, number=None, kind="round")) for row in rows]
    source.problems.extend(_strays(source))
    sheets = []
    for match in by_match(rows):
        if (tables := turns(match)) is None:
            source.problems.append(repeat_problem(match))
        for table in tables or ():
            if players := seated(row for row in table if _is_player(row)):
                entries = [
                    *_entries(source, steps, table, players),
                    *_totals(source, sums, players),
                ]
                sheets.append(WrittenSheet([player.name for player in players], entries))
    ignored = [
        row.name.text
        for row in rows
        if not _is_player(row) and heading_role(row.name.text) != "date"
    ]
    counted = {(counted_heading(heading) or ("match",))[0] for heading, _ in steps}
    layout = "rounds across the top" if "round" in counted else "matches across the top"
    return LaidOut(layout, [figures for _, figures in steps] + sums, sheets, ignored)


def _is_player(row: PlayerRow) -> bool:
    """Not a row for the dealer, the cards or the date."""
    return not heading_role(row.name.text) or row.who in RARE_NAMES


def _strays(source: Source) -> Iterator[FileProblem]:
    """Such as a bonus, which may or may not count."""
    for column in with_role(source.columns, "player"):
        if not is_step(column.owner) and any(map(is_number, source.section.texts(column.index))):
            words = (
                f"{quoted(column.heading)} has scores, but is no round. Number it, or use --ignore."
            )
            yield FileProblem(source.section.heading(column.index).where, words, "ambiguous_column")


def _entries(
    source: Source,
    steps: Sequence[tuple[str, Figures]],
    table: Sequence[PlayerRow],
    players: Sequence[PlayerRow],
) -> Iterator[SheetEntry]:
    dates = [row for row in table if heading_role(row.name.text) == "date"]
    about = players[0].entry
    for heading, figures in steps:
        entry = _entry(source, figures, players)
        if not any(cell.text for cell in entry.cells):
            continue
        kind, number = counted_heading(heading) or ("day", None)
        written = [figures.cell(source.section, row.line, row.texts) for row in dates]
        if kind == "day":
            written = [Cell(heading, source.section.heading(figures.value.index).where)]
        for day in (cell for cell in written if cell.text):
            try:
                about = replace(about, day=read_date(day.text, source.dates))
            except BadInput as error:
                source.problems.append(FileProblem(day.where, str(error), error.code))
        if kind == "round":
            yield replace(entry, day=about.day, number=number)
        else:
            yield replace(entry, day=about.day, match=f"{about.match}\t{figures.value.index}")


def _totals(
    source: Source, sums: Sequence[Figures], players: Sequence[PlayerRow]
) -> Iterator[SheetEntry]:
    for figures in sums:
        entry = _entry(source, figures, players)
        yield replace(entry, kind="total", cells=list(map(written_total, entry.cells)))


def _entry(source: Source, figures: Figures, players: Sequence[PlayerRow]) -> SheetEntry:
    first = players[0].entry
    where = f"{first.where}, column {column_letters(figures.value.index)}"
    cells = [figures.cell(source.section, row.line, row.texts) for row in players]
    return replace(first, where=where, cells=cells)
