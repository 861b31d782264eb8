from abc import ABC, abstractmethod

from gurka.service.data.match_filter import MatchFilter
from gurka.service.data.standing import Standing


class Statistics(ABC):
    @abstractmethod
    def standings(self, wanted: MatchFilter, bots: bool) -> list[Standing]:
        """Each player's figures in each game, over the finished matches that are wanted."""
