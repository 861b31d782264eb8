"""What a row's cells say, as a report."""

import re
from collections.abc import Iterator, Sequence

from gurka.domain.cards.notation import folded
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.rules.scoring.needs import Needs
from gurka.domain.state.match_state import MatchState
from gurka.domain.wording import listed, quoted
from gurka.events.reported.results import result_report
from gurka.events.reported.scoring import may_sit_out, takes_bids
from gurka.events.types.round_reported import RoundReported
from gurka.events.views.sheet import seats_of
from gurka.service.players.names import seat_of
from gurka.service.scorepads.typed_reports import read_last_card, read_points
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.file_settings import FileSettings
from gurka.service.transfer.sheets.cell import Cell
from gurka.service.transfer.sheets.seating import ABSENT
from gurka.service.transfer.sheets.sheet_entry import SheetEntry

LEFT = ("left", "leaves", "quit")
WHOLE_ROWS = {"result": "results", "placed": "places"}  # rows whose label says what they hold
_HOLE = "The cell is blank, and a blank is never 0. Write the score, or 'left' for one who left."
_SAT_OUT = "Write 0 for no points. Where players sit rounds out, use --game points."
_UNCALCULATED = "The formula has never been worked out. Open the workbook, and save it again."


def row_report(
    state: MatchState,
    rules: RuleSet,
    names: Sequence[str],
    row: SheetEntry,
    cells: Sequence[Cell],
    settings: FileSettings,
    problems: list[FileProblem],
) -> RoundReported | None:
    """None if a cell cannot be read, which is then among the `problems`."""
    kind = WHOLE_ROWS.get(row.kind, settings.cells)
    values = _values(state, rules, names, cells, kind, settings.language, problems)
    bids = [cell.bid or Cell("", cell.where) for cell in cells]
    if kind == "tricks" and takes_bids(state, rules):
        if not any(cell.bid for cell in cells):
            raise BadInput(
                f"{state.setup.game} needs bids too: in Bid columns, or as 3/2.", "no_bids"
            )
        bid = _values(state, rules, names, bids, "bids", settings.language, problems)
    else:
        bid = []
    if problems:
        return None
    if kind == "cards":
        leader = seat_of(names, row.leader.text) if row.leader else None
        return RoundReported(tuple(v if v is None else str(v) for v in values), leader)
    if kind == "tricks":
        return _tricks_report(_numbers(bid), _numbers(values), cells)
    figures = _by_side(state, names, _numbers(values), kind)
    if kind == "places":
        return result_report(places=[place or 0 for place in figures])
    if kind == "results":
        return result_report(points=figures)
    if kind == "totals":
        pairs = zip(figures, state.totals, strict=True)
        figures = tuple(None if total is None else total - before for total, before in pairs)
    return RoundReported(points=figures)


def unreadable(
    state: MatchState,
    rules: RuleSet,
    cells: Sequence[Cell],
    goes_on: Sequence[bool],
    settings: FileSettings,
) -> Iterator[FileProblem]:
    """For a row that the rules never reached. `goes_on` is whether a seat has a later score."""
    # Where nobody can be put out, a blank is a hole even at the foot of a column.
    lasting = not any(rule.needs is Needs.POINTS for rule in rules.scoring)
    for seat, cell in enumerate(cells):
        try:
            due = (goes_on[seat] or lasting) and seat not in state.left and not may_sit_out(rules)
            if not cell.text and due:
                raise BadInput(_HOLE, "hole")
            if folded(cell.text) not in (*ABSENT, *LEFT):
                _value(state, cell.text, settings.cells, settings.language)
        except BadInput as error:
            yield FileProblem(cell.where, str(error), error.code)


def number_in(cell: Cell) -> int | None:
    try:
        return read_points(cell.text)
    except BadInput:
        return None


def _values(
    state: MatchState,
    rules: RuleSet,
    names: Sequence[str],
    cells: Sequence[Cell],
    kind: str | None,
    language: str,
    problems: list[FileProblem],
) -> list[str | int | None]:
    values: list[str | int | None] = [None] * len(cells)
    for seat, cell in enumerate(cells):
        side, absent = state.setup.sides[seat], folded(cell.text) in ABSENT
        try:
            if out := state.out_in[side]:
                unchanged = state.totals[side] if kind == "totals" else 0
                if not absent and folded(cell.text) not in LEFT and number_in(cell) != unchanged:
                    raise BadInput(f"{names[seat]} has been out of the match since round {out}.")
            elif not absent:
                values[seat] = _value(state, cell.text, kind, language)
            elif not cell.text and not may_sit_out(rules):
                raise BadInput(_HOLE, "hole")
            elif not may_sit_out(rules):
                raise BadInput(f"{quoted(cell.text)} is no score. {_SAT_OUT}", "bad_number")
        except BadInput as error:
            problems.append(FileProblem(cell.where, str(error), error.code))
    return values


def _value(state: MatchState, text: str, kind: str | None, language: str) -> str | int:
    if kind == "places" and (place := re.fullmatch(r"[=t]?(\d\d?)(\D{0,3}|[.,]0+)", folded(text))):
        return int(place[1])
    if text.startswith("="):
        raise BadInput(_UNCALCULATED, "formula")
    if kind == "cards":
        return read_last_card(text, state.setup.deck, language)
    return 0 if kind == "bids" and folded(text) == "nil" else read_points(text)


def _numbers(values: Sequence[str | int | None]) -> tuple[int | None, ...]:
    return tuple(None if value is None else int(value) for value in values)


def _tricks_report(
    bids: tuple[int | None, ...], tricks: tuple[int | None, ...], cells: Sequence[Cell]
) -> RoundReported:
    """A team's tricks, in a column that partners share, go to the first of them."""
    shared = [any(cell is other for other in cells[:seat]) for seat, cell in enumerate(cells)]
    if any(shared) and bids:
        raise BadInput(
            "Each partner needs columns of their own for bids and tricks. Or import the points.",
            "no_bids",
        )
    own = tuple(None if again else count for count, again in zip(tricks, shared, strict=True))
    return RoundReported(bids=bids, tricks=own)


def _by_side(
    state: MatchState, names: Sequence[str], values: Sequence[int | None], kind: str | None
) -> tuple[int | None, ...]:
    figures = []
    for side in range(len(state.totals)):
        seats = seats_of(state.setup, (side,))
        if len(own := {values[seat] for seat in seats}) > 1:
            team, same = (
                listed(names[seat] for seat in seats),
                "place" if kind == "places" else "points",
            )
            raise BadInput(f"{team} sit as partners, so they must have the same {same}.")
        figures.append(own.pop())
    return tuple(figures)
