from collections.abc import Callable

from gurka.domain.rules.leads.lead_rule import LeadRule, next_in_turn
from gurka.domain.table.match import Match


class RandomLead(LeadRule):
    """Chance picks who starts round 1, and the next seat starts each later round."""

    def starter(self, match: Match, chance: Callable[[int], int]) -> int:
        return chance(len(match.seats)) if match.leader is None else next_in_turn(match)
