"""The end of a round, and of a match."""

from collections.abc import Sequence

from msgspec.structs import replace

from gurka.domain.limits import MAX_ROUNDS
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.ending import Ending
from gurka.domain.state.match_state import MatchState
from gurka.domain.state.score_line import ScoreLine
from gurka.events.recorded_handlers import out_after
from gurka.events.types.match_ended import MatchEnded
from gurka.events.types.round_scored import RoundScored


def score_round(state: MatchState, rules: RuleSet, key: str | None) -> RoundScored:
    lines: list[ScoreLine] = []
    for rule in rules.scoring:
        given = [replace(line, rule=rules.names[rule]) for line in rule.score(rules.table(state))]
        state = with_lines(state, given)
        lines += given
    takers = [trick.taker for trick in state.tricks]
    tricks = tuple(takers.count(seat) for seat in range(len(state.hands)))
    kept = state.hands if any(state.hands) else ()
    return RoundScored(state.round, tuple(lines), state.totals, tricks, kept, state.counters, key)


def with_lines(state: MatchState, lines: Sequence[ScoreLine]) -> MatchState:
    totals = list(state.totals)
    counters = {name: list(counts) for name, counts in state.counters.items()}
    for line in lines:
        totals[line.side] += line.points
        for name, change in line.counters.items():
            counters.setdefault(name, [0] * len(totals))[line.side] += change
    frozen = {name: tuple(counts) for name, counts in counters.items()}
    return replace(state, totals=tuple(totals), counters=frozen, out_in=out_after(state, lines))


def ending_of(state: MatchState, rules: RuleSet) -> Ending | None:
    match = rules.match(state)
    for rule in rules.match_end:
        if ending := rule.ending(match):
            return ending
    if state.out_in.count(0) < 2:
        return Ending("last-in")
    return Ending("round-limit", (MAX_ROUNDS,)) if state.round >= MAX_ROUNDS else None


def end_match(state: MatchState, rules: RuleSet, ending: Ending, secret: str | None) -> MatchEnded:
    places = tuple(rules.places.places(rules.match(state)))
    behind = tuple(side for side, place in enumerate(places) if place > 1)
    losers = behind if ending.losers is None else ending.losers
    return MatchEnded(places, losers, ending.reason, ending.figures, secret)
