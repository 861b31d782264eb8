"""Making room for a player who joins late, and so has sat out every round until now."""

from typing import TypeVar

from msgspec.structs import replace

from gurka.domain.state.match_state import MatchState
from gurka.domain.state.report import Report
from gurka.domain.state.round_result import RoundResult

T = TypeVar("T")


def with_seats(state: MatchState, count: int) -> MatchState:
    """With open seats added, up to that many. Each is a side of its own."""
    if not (new := range(len(state.hands), count)):
        return state
    setup, rounds = state.setup, state.rounds_finished
    return replace(
        state,
        setup=replace(setup, sides=(*setup.sides, *new)),
        occupants=_padded(state.occupants, count, None),
        reports=tuple(_report(report, count) for report in state.reports),
        totals=_padded(state.totals, count, 0),
        counters=_counters(state.counters, count, setup.counters),
        out_in=_padded(state.out_in, count, 0),
        tricks_taken=state.tricks_taken and _padded(state.tricks_taken, count, 0),
        sat_out=state.sat_out | dict.fromkeys(new if rounds else (), rounds),
        pages=tuple(tuple(widened(r, setup.counters, count) for r in page) for page in state.pages),
        hands=_padded(state.hands, count, ()),
        bids=_padded(state.bids, count, None),
    )


def widened(result: RoundResult, starts: dict[str, int], count: int) -> RoundResult:
    """A round's result, for a table that has since grown to that many sides."""
    if not (new := range(len(result.totals), count)):
        return result
    return replace(
        result,
        totals=_padded(result.totals, count, 0),
        counters=_counters(result.counters, count, starts),
        sat_out=(*result.sat_out, *new),
    )


def _report(report: Report, count: int) -> Report:
    return replace(report, points=_padded(report.points, count, None))


def _counters(
    counters: dict[str, tuple[int, ...]], count: int, starts: dict[str, int]
) -> dict[str, tuple[int, ...]]:
    return {name: _padded(counts, count, starts.get(name, 0)) for name, counts in counters.items()}


def _padded(items: tuple[T, ...], count: int, filler: T) -> tuple[T, ...]:
    return (*items, *[filler] * (count - len(items)))
