from abc import ABC, abstractmethod
from collections.abc import Sequence

from gurka.domain.games.game import Game
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.rule_spec import RuleSpec


class Games(ABC):
    def dealt(self) -> list[Game]:
        """Those of `all` that can be played here, and not only with real cards."""
        return [game for game in self.all() if self.rules(game.rules).deal.deals]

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
        """By key, as KEY:NAME, or by the path of a game file. Raises `NotFound` or `BadRules`."""

    @abstractmethod
    def by_key(self, key: str) -> Game:
        """For a name that comes from a file or over the network, and so may not be a path."""

    @abstractmethod
    def is_shared(self, key: str) -> bool:
        """Whether a built-in game has that key, and somebody's own game may have it too."""

    @abstractmethod
    def rules(self, specs: Sequence[RuleSpec]) -> RuleSet:
        """Raises `MissingRules` rather than load code because a match names it."""
