from abc import ABC, abstractmethod
from collections.abc import Sequence

from gurka.domain.games.game import Game
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.rule_spec import RuleSpec


class Games(ABC):
    @abstractmethod
    def all(self) -> list[Game]:
        """Every game that has a key, and is sound."""

    @abstractmethod
    def problems(self) -> list[str]:
        """What was wrong with the games that have been left out so far."""

    @abstractmethod
    def given(self) -> list[str]:
        """The keys of the Python games that the operator passed in."""

    @abstractmethod
    def text(self, name: str) -> str:
        """The game's file, ready to be saved as somebody's own."""

    @abstractmethod
    def find(self, name: str) -> Game:
        """By key, or by the path of a game file. Raises `NotFound` or `BadRules`."""

    @abstractmethod
    def rules(self, specs: Sequence[RuleSpec]) -> RuleSet:
        """Raises `MissingRules` rather than load code because a match names it."""
