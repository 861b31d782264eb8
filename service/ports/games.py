import re
from abc import ABC, abstractmethod
from collections.abc import Sequence

from gurka.domain.errors.not_found import NotFound
from gurka.domain.games.game import Game
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.rule_spec import RuleSpec
from gurka.domain.wording import quoted, suggestion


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

    def by_key(self, key: str) -> Game:
        """For a name that comes from a file or over the network, and so may not be a path."""
        if not re.fullmatch(r"\s*[\w-]{1,40}\s*", key):
            hint = suggestion(key, (game.key for game in self.all()))
            raise NotFound(f"There is no game {quoted(key)}. {hint}", "unknown_game")
        return self.find(key)

    @abstractmethod
    def rules(self, specs: Sequence[RuleSpec]) -> RuleSet:
        """Raises `MissingRules` rather than load code because a match names it."""
