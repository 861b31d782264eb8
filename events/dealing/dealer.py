from abc import ABC, abstractmethod

from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.deal import Deal
from gurka.domain.state.match_state import MatchState


class Dealer(ABC):
    """Where `decide` gets its cards. Dealers of given cards have nothing to commit or reveal."""

    @abstractmethod
    def deal(self, state: MatchState, rules: RuleSet) -> Deal | None:
        """The next round's cards, or None if there are no more and the match must end."""

    def commitment(self) -> str | None:
        return None

    def round_key(self, number: int) -> str | None:
        return None

    def secret(self) -> str | None:
        return None
