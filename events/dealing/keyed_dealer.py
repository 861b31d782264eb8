from collections.abc import Mapping

from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.deal import Deal
from gurka.domain.state.match_state import MatchState
from gurka.events.dealing.dealer import Dealer
from gurka.events.dealing.shuffle import deal_from


class KeyedDealer(Dealer):
    """Deals again from the keys that finished rounds revealed, for a copy without its secret."""

    def __init__(self, commitment: str, keys: Mapping[int, str | None]) -> None:
        self._commitment = commitment
        self._keys = keys

    def deal(self, state: MatchState, rules: RuleSet) -> Deal | None:
        key = self._keys.get(state.round + 1)
        return deal_from(bytes.fromhex(key), state, rules) if key else None

    def commitment(self) -> str:
        return self._commitment

    def round_key(self, number: int) -> str | None:
        return self._keys.get(number)
