from collections.abc import Iterable

from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.deal import Deal
from gurka.domain.state.match_state import MatchState
from gurka.events.dealing.dealer import Dealer


class GivenDealer(Dealer):
    """Hands out deals that were made elsewhere."""

    def __init__(self, deals: Iterable[Deal]) -> None:
        self._deals = {deal.round: deal for deal in deals}

    def deal(self, state: MatchState, rules: RuleSet) -> Deal | None:
        return self._deals.get(state.round + 1)
