from abc import ABC, abstractmethod
from random import Random

from gurka.domain.state.move import Move
from gurka.events.views.view import View


class Bot(ABC):
    quick = False  # it answers in microseconds, so a server need not send it to another process

    @abstractmethod
    def choose(self, view: View, rng: Random) -> Move:
        """A move for `view.ask`. Take all chance from `rng`, so that a seed repeats."""
