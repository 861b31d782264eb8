from hashlib import sha256

from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.deal import Deal
from gurka.domain.state.match_state import MatchState
from gurka.events.dealing.dealer import Dealer
from gurka.events.dealing.shuffle import deal_from, derive


class SecretDealer(Dealer):
    """Deals each round from its own key, so that revealing one says nothing about the next."""

    def __init__(self, secret: bytes) -> None:
        self._secret = secret

    def deal(self, state: MatchState, rules: RuleSet) -> Deal:
        return deal_from(self._key(state.round + 1), state, rules)

    def commitment(self) -> str:
        return sha256(self._secret).hexdigest()

    def round_key(self, number: int) -> str:
        return self._key(number).hex()

    def secret(self) -> str:
        return self._secret.hex()

    def _key(self, number: int) -> bytes:
        return derive(self._secret, f"round {number}")
