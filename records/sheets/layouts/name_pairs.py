"""A row for each match or round, which names its players: each beside a score, or in order."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from gurka.domain.cards.notation import folded
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.wording import counted, quoted
from gurka.records.sheets.columns import Column, with_role
from gurka.records.sheets.figures import Figures, choose_figures
from gurka.records.sheets.layouts.laid_out import LaidOut, Source, rows_of
from gurka.records.sheets.words import FIGURES, is_name, place_headed
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.sheets.cell import Cell
from gurka.service.transfer.sheets.seating import partners
from gurka.service.transfer.sheets.sheet_entry import SheetEntry
from gurka.service.transfer.sheets.written_sheet import WrittenSheet

_Pairs = list[tuple[Cell, Cell]]  # each name, and its score


def read_name_pairs(source: Source) -> LaidOut:
    section, names = source.section, with_role(source.columns, "name")
    groups = _figures_by_name(source.columns, names)
    if not any(groups) and (source.cells == "places" or place_headed(names[0].heading)):
        return _read_finishing_order(source, names)
    if not all(groups):
        scores = counted(len(with_role(source.columns, "score", "total")), "column")
        fix = "Each name needs a score. Partners can share a column, as Ann & Cy."
        raise BadInput(
            f"There are {len(names)} columns of names, and {scores} of scores. {fix}", "unpaired"
        )
    figures = [choose_figures(group, source.cells) for group in groups]
    rows = []
    for line, row, entry in rows_of(source, [one.value.index for one in figures]):
        pairs = [
            (section.cell(line, row, name.index), one.cell(section, line, row))
            for name, one in zip(names, figures, strict=True)
        ]
        if entry.kind != "total":
            rows.append((entry, list(_whole(pairs, source.problems))))
    return LaidOut("names and scores in pairs", figures, _sheets(rows, source.cells))


def _figures_by_name(columns: Sequence[Column], names: Sequence[Column]) -> list[list[Column]]:
    """The first name's is the first of each kind, and so on, unless their headings are numbered."""
    groups: list[list[Column]] = [[] for _ in names]
    for role in FIGURES:
        found = with_role(columns, role)
        if len(found) > len(names):
            found = [column for column in found if column.owner]
        if len(found) == len(names):
            numbers = [[_digits(column) for column in some] for some in (names, found)]
            if {folded(c.owner) for c in found} == {folded(c.heading) for c in names}:
                numbers = [[folded(c.heading) for c in names], [folded(c.owner) for c in found]]
            if sorted(numbers[0]) == sorted(numbers[1]) and len(set(numbers[0])) == len(names):
                found = [found[numbers[1].index(number)] for number in numbers[0]]
            for group, column in zip(groups, found, strict=True):
                group.append(column)
    return groups


def _digits(column: Column) -> str:
    return "".join(filter(str.isdigit, column.heading))


def _whole(pairs: _Pairs, problems: list[FileProblem]) -> Iterator[tuple[Cell, Cell]]:
    for name, score in pairs:
        if is_name(name.text) and score.text:
            yield name, score
        elif is_name(name.text):
            words = f"{quoted(name.text)} has no score. Write - for one who did not play."
            problems.append(FileProblem(score.where, words, "hole"))
        elif any(map(str.isalnum, score.text)):
            problems.append(FileProblem(name.where, "This score has no name.", "no_name"))


def _read_finishing_order(source: Source, names: Sequence[Column]) -> LaidOut:
    section, sheets = source.section, []
    headed = [place_headed(column.heading) for column in names]
    order = sorted(range(len(names)), key=lambda n: headed[n] or len(names) + n)
    for line, row, entry in rows_of(source, [column.index for column in names]):
        players, places = list[Cell](), list[Cell]()
        for n in order:
            cell = section.cell(line, row, names[n].index)
            place = headed[n] or (int(places[-1].text) + 1 if places else 1)  # the loser's
            for name in filter(is_name, partners(cell.text)):  # or those who tied
                players.append(Cell(name, cell.where))
                places.append(Cell(str(place), cell.where))
        if sum(map(bool, row)) > 1:
            sheets.append(WrittenSheet(players, [replace(entry, cells=places)]))
    places_only = [Figures(replace(column, role="place")) for column in names]
    return LaidOut("names in their finishing order", places_only, sheets)


def _sheets(rows: Sequence[tuple[SheetEntry, _Pairs]], cells: str | None) -> list[WrittenSheet]:
    """Rows can be rounds of one match while their players are the same, or their numbers run on."""
    runs: list[list[tuple[SheetEntry, _Pairs]]] = []
    for entry, pairs in rows:
        last, before = runs[-1][-1] if runs else (entry, [])
        same = {folded(name.text) for name, _ in pairs} == {folded(name.text) for name, _ in before}
        runs_on = bool(runs and entry.number and entry.number - 1 == last.number)
        if not runs or cells in ("results", "places") or not (same or runs_on):
            runs.append([])
        runs[-1].append((entry, pairs))
    return [_sheet(run) for run in runs]


def _sheet(rows: Sequence[tuple[SheetEntry, _Pairs]]) -> WrittenSheet:
    names = [name for name, _ in rows[0][1]]  # with any repeat, which is refused later
    for _, pairs in rows[1:]:
        names += [
            name for name, _ in pairs if folded(name.text) not in [folded(n.text) for n in names]
        ]
    entries = []
    for entry, pairs in rows:
        scores = {folded(name.text): score for name, score in pairs}
        lacking = Cell("", entry.where)
        entries.append(replace(entry, cells=[scores.get(folded(n.text), lacking) for n in names]))
    return WrittenSheet(names, entries)
