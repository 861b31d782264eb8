"""Players who sit rounds out or join late, and so have played fewer than the others."""

from msgspec.structs import replace

from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.match_state import MatchState
from gurka.events.reported.scoring import may_sit_out


def rounds_played(state: MatchState) -> tuple[int, ...]:
    """By seat. Empty if all have played as many."""
    played = tuple(
        (state.out_in[side] or state.round) - state.sat_out.get(seat, 0)
        for seat, side in enumerate(state.setup.sides)
    )
    return played if len(set(played)) > 1 else ()


def absence_warning(state: MatchState, rules: RuleSet) -> str | None:
    """If the rules place a side with no points before one with some."""
    if not may_sit_out(rules):
        return None
    sides = len(state.totals)
    trial = replace(state, totals=tuple(range(sides)), out_in=(0,) * sides)
    without, *others = rules.places.places(rules.match(trial))
    if all(without < place for place in others):
        return "The lowest total wins, so playing fewer rounds is an advantage."
    return None
