"""Handlers for what a scorekeeper enters. Like the other recorded ones, they need no rules."""

from collections import Counter

from msgspec.structs import astuple, replace

from gurka.domain.state.match_state import MatchState
from gurka.domain.state.occupant import Occupant
from gurka.domain.state.report import Report
from gurka.domain.state.spans import with_span
from gurka.domain.state.status import Status
from gurka.events.fold import Handlers
from gurka.events.types.date_corrected import DateCorrected
from gurka.events.types.match_called import MatchCalled
from gurka.events.types.match_restored import MatchRestored
from gurka.events.types.match_voided import MatchVoided
from gurka.events.types.round_reported import RoundReported
from gurka.events.types.rounds_corrected import RoundsCorrected
from gurka.events.types.seat_corrected import SeatCorrected
from gurka.events.types.seat_left import SeatLeft


def _round_reported(state: MatchState, event: RoundReported) -> MatchState:
    return replace(
        state, reports=(*state.reports[: state.counted_reports], Report(*astuple(event)))
    )


def _seat_left(state: MatchState, event: SeatLeft) -> MatchState:
    side, left = state.setup.sides[event.seat], state.last_report.left
    return replace(
        state,
        reports=_with_last(state, left=left if event.seat in left else (*left, event.seat)),
        out_in=tuple(state.round if n == side else out for n, out in enumerate(state.out_in)),
        left=(*state.left, event.seat),
    )


def _match_called(state: MatchState, event: MatchCalled) -> MatchState:
    return replace(state, reports=_with_last(state, last=True))


def _rounds_corrected(state: MatchState, event: RoundsCorrected) -> MatchState:
    before, sides = event.round - 1, len(state.totals)
    kept, reports = tuple(state.results[:before]), state.reports
    starts = {name: (start,) * sides for name, start in state.setup.counters.items()}
    out_in = tuple(out if out <= before else 0 for out in state.out_in)
    return replace(
        state,
        status=Status.PLAYING,
        outcome=None,
        corrected=with_span(state.corrected, before, state.round),
        reports=(*reports[:before], *event.new, *reports[before + len(event.old) :]),
        left=tuple(seat for seat in state.left if out_in[state.setup.sides[seat]]),
        totals=kept[-1].totals if kept else (0,) * sides,
        counters=kept[-1].counters if kept else starts,
        out_in=out_in,
        tricks_taken=tuple(map(sum, zip(*(result.tricks for result in kept), strict=False))),
        sat_out=dict(Counter(seat for result in kept for seat in result.sat_out)),
        pages=(kept,),
        round=before,
    )


def _seat_corrected(state: MatchState, event: SeatCorrected) -> MatchState:
    occupants = list(state.occupants)
    occupants[event.seat] = Occupant(event.seat, event.new)
    if event.swapped is not None:
        occupants[event.swapped] = Occupant(event.swapped, event.old)
    return replace(state, occupants=tuple(occupants))


def _with_last(state: MatchState, **changes: object) -> tuple[Report, ...]:
    reports = list(state.reports)
    reports[state.counted_reports - 1] = replace(state.last_report, **changes)
    return tuple(reports)


REPORTED: Handlers = {
    RoundReported: _round_reported,
    SeatLeft: _seat_left,
    MatchCalled: _match_called,
    RoundsCorrected: _rounds_corrected,
    SeatCorrected: _seat_corrected,
    DateCorrected: lambda state, e: replace(state, setup=replace(state.setup, played_on=e.new)),
    MatchVoided: lambda state, event: replace(state, void=True),
    MatchRestored: lambda state, event: replace(state, void=False),
}
