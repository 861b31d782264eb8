"""Rows that add up the rounds above them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from gurka.domain.cards.notation import folded
from gurka.domain.state.match_state import MatchState
from gurka.events.views.sheet import by_seat
from gurka.service.transfer.checked_match import CheckedMatch
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.sheets.cell import Cell
from gurka.service.transfer.sheets.cell_values import number_in
from gurka.service.transfer.sheets.seating import ABSENT, partners
from gurka.service.transfer.sheets.sheet_entry import SheetEntry


def wrong_totals(
    header: Sequence[Cell], row: SheetEntry, matches: Sequence[CheckedMatch]
) -> list[FileProblem]:
    """A totals row may be for the last of the matches, or for them all."""
    readings, columns = [], _numbered(name.text for name in header)
    for counted_in in (matches[-1:], matches):
        sums: Counter[tuple[str, int]] = Counter()
        for match in counted_in:
            totals = by_seat(match.state.setup, match.state.totals)
            sums.update(dict(zip(_numbered(n or "" for n in match.players), totals, strict=True)))
        wrong = []
        for name, column, cell in zip(header, columns, row.cells, strict=True):
            due = sums.get(column, sums[folded(partners(name.text)[0]), 0])
            if folded(cell.text) not in ABSENT and number_in(cell) != due:
                words = f"The total is written {cell.text}, and the rules give {due}."
                wrong.append(FileProblem(cell.where, words, "wrong_total"))
        readings.append(wrong)
    return min(readings, key=len)


def _numbered(names: Iterable[str]) -> list[tuple[str, int]]:
    """A bot may have several columns."""
    keys = list(map(folded, names))
    return [(key, keys[:place].count(key)) for place, key in enumerate(keys)]


def are_totals(cells: Sequence[Cell], state: MatchState) -> bool:
    """Whether a row says just what the rows above it add up to, and could not be one of them."""
    totals, written = by_seat(state.setup, state.totals), tuple(map(number_in, cells))
    return written == totals and all(
        by_seat(state.setup, r.points) != totals for r in state.results
    )
