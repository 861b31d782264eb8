from abc import ABC, abstractmethod
from collections.abc import Callable

from gurka.domain.games.game import Game
from gurka.domain.rules.assembly import OwnRules


class GameSource(ABC):
    """A game that brings rules of its own, written in Python."""

    key: str
    version: int

    @abstractmethod
    def build(self, find: Callable[[str], Game]) -> tuple[Game, OwnRules]:
        """The game, and the code behind those of its rules that the catalogue lacks."""
