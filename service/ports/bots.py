from abc import abstractmethod
from collections.abc import Callable, Mapping

from gurka.domain.rules.rule_set import RuleSet
from gurka.service.ports.bot import Bot
from gurka.service.ports.coach import Coach


class Bots(Mapping[str, Callable[[RuleSet], Bot]]):
    """The kinds of bot, each with a function that makes one for a rule set."""

    @abstractmethod
    def coach(self, rules: RuleSet) -> Coach:
        """The one that gives hints and analyses."""

    @abstractmethod
    def is_own(self, kind: str) -> bool:
        """Whether it is somebody's own code, and not built in."""

    @abstractmethod
    def preload(self, kind: str) -> None:
        """Import an installed bot ahead of its move, which is left to report any failure."""
