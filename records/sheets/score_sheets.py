"""Score sheets: a column a player, and a row a round or a match."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from gurka.domain.cards.notation import folded
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.wording import quoted
from gurka.records.sheets.dates import date_order, read_date, readings
from gurka.records.sheets.grids import Grid
from gurka.records.sheets.headers import Section, sections
from gurka.records.sheets.words import column_kind, is_number, is_score, round_number, row_kind
from gurka.service.transfer.file_checking import Item
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.file_settings import FileSettings
from gurka.service.transfer.sheets.cell import Cell
from gurka.service.transfer.sheets.sheet_entry import SheetEntry
from gurka.service.transfer.sheets.written_sheet import WrittenSheet


def read_sheets(grids: Sequence[tuple[str, Grid]], settings: FileSettings, name: str) -> list[Item]:
    cards = settings.cells in (None, "cards")
    found = [(title, section) for title, grid in grids for section in sections(grid, cards)]
    headed = {title for title, _ in found}
    problems = [
        FileProblem(_where(title, grid[0][0]), _NO_HEADER, "no_header")
        for title, grid in grids
        if title not in headed and sum(sum(map(is_number, row)) > 1 for _, row in grid) > 1
    ]
    headings = {folded(text) for _, (_, header, _) in found for text in header}
    for column in settings.ignore:
        if found and folded(column) not in headings:
            raise BadInput(f"{name} has no column {quoted(column)} to ignore.", "bad_file")
    columns = [_columns(section, settings) for _, section in found]
    dates = (
        _at(row, kinds.index("date"))
        for kinds, (_, (_, _, rows)) in zip(columns, found, strict=True)
        if "date" in kinds
        for _, row in rows
    )
    order = date_order(chain(dates, headed), settings.dates)
    sheets = [
        _sheet(title, section, kinds, order, cards, problems)
        for kinds, (title, section) in zip(columns, found, strict=True)
    ]
    sheets = [sheet for sheet in sheets if any(row.kind != "total" for row in sheet.rows)]
    if not sheets and not problems:
        raise BadInput(f"{name} holds no scores. {_NO_HEADER}", "no_header")
    return [*problems, sheets] if sheets else [*problems]


_NO_HEADER = "A sheet needs a row of names, with a column a player, above its rounds."


def _columns(section: Section, settings: FileSettings) -> list[str]:
    """What each column holds: `player`, `nameless`, or a kind from `sheet_words`."""
    _, header, rows = section
    ignored, kinds = {folded(name) for name in settings.ignore}, list[str]()
    for column in range(max(len(header), *(len(row) for _, row in rows), 0)):
        heading = _at(header, column)
        texts = [t for _, row in rows if (t := _at(row, column)) and not row_kind(t)]
        kind = "ignored" if folded(heading) in ignored else column_kind(heading)
        if (
            kind == "game"
            and "match" not in map(column_kind, header)
            and all(map(_is_label, texts))
        ) or (kind == "date" and texts and folded(heading) == "day" and all(map(_is_label, texts))):
            kind = "match"
        elif not heading and "player" not in kinds and texts:
            dated = all(readings(text) for text in texts)
            kind = (
                "date"
                if dated
                else "round"
                if all(round_number(t) is not None for t in texts)
                else None
            )
        if kind in kinds and kind in ("round", "date", "match"):
            kind = "ignored"
        kinds.append(kind or ("player" if heading else "nameless"))
    return kinds


def _is_label(text: str) -> bool:
    return len(text) == 1 or (round_number(text) is not None and (is_number(text) or " " in text))


def _sheet(
    title: str,
    section: Section,
    kinds: list[str],
    order: str | None,
    cards: bool,
    problems: list[FileProblem],
) -> WrittenSheet:
    line, header, rows = section
    players = [column for column, kind in enumerate(kinds) if kind == "player"]
    held = {
        "day": read_date(title, order) if _is_date(title, order) else None,
        "match": "",
        "game": "",
        "options": "",
    }
    entries: list[SheetEntry] = []
    for number, row in rows:

        def cell(column: int, number: int = number, row: list[str] = row) -> Cell:
            return Cell(_at(row, column), _where(title, number, column))

        told = {kind: cell(kinds.index(kind)) for kind in set(kinds) if _at(row, kinds.index(kind))}
        labelled = (
            row_kind(t)
            for t, kind in zip(row, kinds, strict=False)
            if kind not in ("ignored", "leader")
        )
        kind = next(filter(None, labelled), "round")
        cells = [cell(column) for column in players]
        if kind == "total":  # a formula that was never worked out says nothing
            cells = [
                replace(c, text="") if row_kind(c.text) or c.text[:1] == "=" else c for c in cells
            ]
        elif kind == "ignored" or not (kind == "stopped" or any(c.text for c in cells)):
            continue
        else:
            problems += (
                FileProblem(cell(column).where, "This column has a score, but no name.", "no_name")
                for column, its in enumerate(kinds)
                if its == "nameless" and is_score(_at(row, column), cards)
            )
            try:
                held["day"] = read_date(told["date"].text, order) if "date" in told else held["day"]
            except BadInput as error:
                problems.append(FileProblem(told["date"].where, str(error), error.code))
            held |= {key: told[key].text for key in ("match", "game", "options") if key in told}
        count = round_number(told["round"].text) if "round" in told else None
        if kind == "round" and "round" not in told and entries and entries[-1].number:
            kind = "unnumbered"
        tags = (
            tuple(filter(None, map(str.strip, told["tags"].text.split(","))))
            if "tags" in told
            else ()
        )
        about = (held["day"], held["match"] or "", held["game"] or "", held["options"] or "")
        entries.append(
            SheetEntry(_where(title, number), kind, cells, count, told.get("leader"), *about, tags)
        )
    names = [Cell(header[column], _where(title, line, column)) for column in players]
    counting = [entry.cells[0].text for entry in entries if entry.kind == "round" and names]
    if (
        "round" not in kinds
        and len(counting) > 3
        and counting == [str(n + 1) for n in range(len(counting))]
    ):
        fix = "Drop it with --ignore, or add a Round column."
        words = f"{quoted(names[0].text)} may be a player, or count the rounds. {fix}"
        problems.append(FileProblem(names[0].where, words, "ambiguous_column"))
    return WrittenSheet(names, entries)


def _is_date(title: str, order: str | None) -> bool:
    found = readings(title)
    return order in found or (order is None and len(set(found.values())) == 1)


def _at(row: Sequence[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def _where(title: str, line: int, column: int | None = None) -> str:
    place = f"sheet {quoted(title)}, line {line}" if title else f"line {line}"
    if column is None:
        return place
    return f"{place}, cell {chr(64 + column // 26) * (column > 25)}{chr(65 + column % 26)}{line}"
