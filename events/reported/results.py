"""Matches of which only the result is known: the final totals, the places, or both."""

from collections.abc import Sequence

from msgspec.structs import replace

from gurka.domain.limits import MAX_POINTS
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.ending import Ending
from gurka.domain.state.match_state import MatchState
from gurka.domain.state.report import Report
from gurka.events.scoring import end_match, ending_of
from gurka.events.types.match_ended import MatchEnded
from gurka.events.types.round_reported import RoundReported


def result_report(
    *, points: Sequence[int | None] = (), places: Sequence[int] = ()
) -> RoundReported:
    """Both go by side. A tie may be written 1, 1, 3 or 1, 1, 2."""
    without_gaps = set(places) == set(range(1, len(set(places)) + 1))
    told = ranked(places) if without_gaps else tuple(places)
    return RoundReported(points=tuple(points), places=told, whole=True, judged=True)


def ranked(results: Sequence[int]) -> tuple[int, ...]:
    return tuple(1 + sum(other < result for other in results) for result in results)


def end_by_result(state: MatchState, rules: RuleSet, report: Report) -> MatchEnded:
    losers = _losers(state, rules, report) if report.judged else None
    return end_match(state, rules, Ending("result", losers=losers), None, report.places)


def _losers(state: MatchState, rules: RuleSet, report: Report) -> tuple[int, ...] | None:
    """Those whom the rules name, or None where all but the first lose."""
    if not report.points:
        # Where a limit says who loses, only the last are known to have passed it.
        last = max(report.places)
        if last == 1 or rules.has_own:
            return None
        state = replace(state, totals=tuple(2 * MAX_POINTS * (p == last) for p in report.places))
    ending = ending_of(state, rules)
    return ending.losers if ending else None
