"""Score sheets in any layout, with an account of how they were read."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec.structs import replace

from gurka.domain.cards.notation import folded
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.wording import quoted
from gurka.records.sheets.columns import Column, columns_of, is_step, with_role
from gurka.records.sheets.dates import date_orders, readings
from gurka.records.sheets.figures import implied_cells
from gurka.records.sheets.grids import column_letters
from gurka.records.sheets.headers import sections
from gurka.records.sheets.layouts.laid_out import LaidOut, Source
from gurka.records.sheets.layouts.name_pairs import read_name_pairs
from gurka.records.sheets.layouts.player_columns import read_player_columns
from gurka.records.sheets.layouts.player_rows import read_player_rows
from gurka.records.sheets.layouts.rounds_across import read_rounds_across
from gurka.records.sheets.reshaping import side_by_side, with_whole_names
from gurka.records.sheets.section import Section, place_of
from gurka.records.sheets.words import FIGURES, SUMMARIES, is_number
from gurka.records.sheets.worksheet import Worksheet
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.file_settings import FileSettings
from gurka.service.transfer.sheets.column_use import ColumnUse
from gurka.service.transfer.sheets.reading import Reading
from gurka.service.transfer.sheets.written_file import WrittenFile
from gurka.service.transfer.sheets.written_sheet import WrittenSheet

_NO_HEADER = (
    "A sheet needs a row of names above its scores, or a column of them. "
    "Name that column with --column HEADING=name."
)
_Headed = tuple[Section, list[Column]]


def read_sheets(
    worksheets: Sequence[Worksheet], settings: FileSettings, reading: Reading
) -> WrittenFile:
    """`reading` has what is known of the file so far."""
    cards = settings.cells in (None, "cards")
    told = {folded(heading) for heading, role in settings.columns.items() if role == "name"}
    chosen = [w for w in worksheets if settings.worksheets or folded(w.title) not in SUMMARIES]
    found = [section for worksheet in chosen for section in sections(worksheet, cards, told)]
    if not found:
        chosen = list(worksheets)
        found = [section for worksheet in chosen for section in sections(worksheet, cards, told)]
    found = [with_whole_names(table) for section in found for table in side_by_side(section)]
    if settings.day:  # what somebody says outranks a title
        found = [replace(section, titles=[]) for section in found]
    problems, warnings = list(_headless(chosen, found)), list[FileProblem]()
    headed = [(section, columns_of(section, settings)) for section in found]
    summaries = _summaries(headed)
    headed = [one for one in headed if one not in summaries]
    ignored = [f"the standings at {section.where(section.line)}" for section, _ in summaries]
    dates = date_orders(_dates(headed), settings.dates)
    sheets: list[WrittenSheet] = []
    layouts, uses, read = list[str](), list[ColumnUse](), list[str]()
    for section, columns in headed:
        faults = len(problems)
        try:
            laid = _layout(columns)(
                Source(section, columns, settings.cells, dates, problems, warnings)
            )
        except BadInput as error:
            problems.append(FileProblem(section.where(section.line), str(error), error.code))
            laid = None
        scored = [] if laid is None else _with_scores(laid)
        if scored or len(problems) > faults:
            uses += _uses(section, columns, laid)
            layouts += [laid.layout] if laid else []
            read.append(section.worksheet)
            ignored += [f"the row {quoted(name)}" for name in laid.ignored_rows] if laid else []
        sheets += scored
    if not sheets and not problems:
        hidden = " Hidden worksheets are read only with --sheet." if reading.left_out else ""
        raise BadInput(f"{reading.file} holds no scores. {_NO_HEADER}{hidden}", "no_header")
    unread = {
        w.title: "no matches" if w in chosen else "a summary"
        for w in worksheets
        if w.title and w.title not in read
    }
    reading = replace(
        reading,
        worksheets=tuple(dict.fromkeys(filter(None, read))),
        left_out=reading.left_out | unread,
        layouts=tuple(dict.fromkeys(layouts)),
        columns=tuple(dict.fromkeys(uses)),
        ignored_rows=tuple(dict.fromkeys(ignored)),
    )
    return WrittenFile(reading, sheets, problems, warnings)


def _layout(columns: Sequence[Column]) -> Callable[[Source], LaidOut]:
    names = len(with_role(columns, "name"))
    if names == 1:
        across = any(is_step(column.owner) for column in columns)
        return read_rounds_across if across else read_player_rows
    return read_name_pairs if names else read_player_columns


def _summaries(headed: Sequence[_Headed]) -> list[_Headed]:
    """Lists that belong to no match or day, of players who are in the matches: their standings."""
    lists, others = [], set[str]()
    for section, columns in headed:
        keyed = with_role(columns, "date", "match", "round", "period") or readings(
            section.worksheet
        )
        if _layout(columns) is read_player_rows and not keyed:
            lists.append((section, columns))
        else:
            others |= _names(section, columns)
    return [one for one in lists if 2 * len(_names(*one) & others) > len(_names(*one))]


def _names(section: Section, columns: Sequence[Column]) -> set[str]:
    below = [text for column in with_role(columns, "name") for text in section.texts(column.index)]
    return set(map(folded, below or [column.owner for column in columns]))


def _with_scores(laid: LaidOut) -> list[WrittenSheet]:
    sheets = [sheet for sheet in laid.sheets if any(row.kind != "total" for row in sheet.rows)]
    cells = (cell for sheet in sheets for row in sheet.rows for cell in row.cells)
    holds = implied_cells([one for one in laid.figures if one.value.owner] or laid.figures, cells)
    return [replace(sheet, holds=holds) for sheet in sheets]


def _headless(worksheets: Sequence[Worksheet], found: Sequence[Section]) -> Iterator[FileProblem]:
    headed = {section.worksheet for section in found}
    for title, grid in ((worksheet.title, worksheet.grid) for worksheet in worksheets):
        if title not in headed and sum(sum(map(is_number, row)) > 1 for _, row in grid) > 1:
            choose = " Or choose other worksheets with --sheet." if title else ""
            yield FileProblem(place_of(title, grid[0][0]), _NO_HEADER + choose, "no_header")


def _dates(headed: Iterable[_Headed]) -> Iterator[str]:
    for section, columns in headed:
        yield section.worksheet
        yield from section.header
        yield from (text for _, row in section.titles for text in row)
        for column in with_role(columns, "date"):
            yield from section.texts(column.index)


def _uses(section: Section, columns: Sequence[Column], laid: LaidOut | None) -> Iterator[ColumnUse]:
    """A column of figures that were not read is as good as ignored."""
    used = {
        c.index
        for one in (laid.figures if laid else ())
        for c in (one.value, one.bid, one.place)
        if c
    }
    across = bool(with_role(columns, "name"))
    for column in columns:
        role = column.role
        if laid and role in ("player", *FIGURES) and column.index not in used:
            role = "ignored"
        elif role == "player" and across:
            role = "score"
        if column.heading or section.texts(column.index):
            yield ColumnUse(column.heading, column_letters(column.index), role)
