from abc import ABC, abstractmethod
from collections.abc import Sequence

from gurka.domain.games.game import Game
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.rule_spec import RuleSpec


class Games(ABC):
    @abstractmethod
    def all(self) -> list[Game]:
        """Every game that has a key."""

    @abstractmethod
    def find(self, name: str) -> Game:
        """Raises `NotFound` or `BadRules`."""

    @abstractmethod
    def rules(self, specs: Sequence[RuleSpec]) -> RuleSet:
        """Raises `MissingRules` rather than load code because a match names it."""
