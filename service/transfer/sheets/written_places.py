"""What a sheet itself says of who won, against what its scores come to."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations

from msgspec.structs import replace

from gurka.domain.cards.notation import folded
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.match_state import MatchState
from gurka.domain.wording import quoted
from gurka.events.reported.results import ranked, result_report
from gurka.events.types.round_reported import RoundReported
from gurka.events.views.sheet import by_seat
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.sheets.cell import Cell
from gurka.service.transfer.sheets.sheet_entry import SheetEntry

_DIRECTION = "Check the game, and for points whether -o wins=lowest."


def with_written_places(
    state: MatchState, rules: RuleSet, report: RoundReported, cells: Sequence[Cell]
) -> RoundReported:
    """Beside final totals, they may break a tie but not turn the order round."""
    if not (report.whole and report.points and all(cell.place for cell in cells)):
        return report
    written = [0] * len(state.totals)
    for side, cell in zip(state.setup.sides, cells, strict=True):
        written[side] = int(digits[0]) if (digits := re.search(r"\d{1,4}", cell.place)) else 0
    if not all(written):
        return report
    totals = tuple(points or 0 for points in report.points)
    due = tuple(rules.places.places(rules.match(replace(state, totals=totals))))
    if any(
        due[a] < due[b] and written[a] > written[b] for a, b in permutations(range(len(due)), 2)
    ):
        fix = f"{_DIRECTION} Or read only one of them, with --cells places or --ignore."
        raise BadInput(f"The places go against the scores. {fix}", "other_places")
    return (
        report
        if ranked(written) == due
        else result_report(points=report.points, places=ranked(written))
    )


def other_winner(
    state: MatchState, names: Sequence[str], rows: Sequence[SheetEntry]
) -> Iterator[FileProblem]:
    """Only a match of one row has a winner there: in others, it is the round's."""
    said = [seat for seat, name in enumerate(names) if folded(name) == folded(rows[0].winner)]
    if (
        len(rows) == 1
        and said
        and state.outcome
        and by_seat(state.setup, state.outcome.places)[said[0]] > 1
    ):
        words = f"The sheet says that {quoted(rows[0].winner)} won, and its scores say otherwise."
        yield FileProblem(rows[0].where, f"{words} {_DIRECTION}", "other_winner")
