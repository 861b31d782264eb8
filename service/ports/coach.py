from abc import abstractmethod
from random import Random

from gurka.domain.state.move import Move
from gurka.events.views.view import View
from gurka.service.ports.bot import Bot
from gurka.service.ports.worth import Worth


class Coach(Bot):
    @abstractmethod
    def weigh(self, view: View, rng: Random, made: Move) -> list[Worth]:
        """The options of `view.ask`, best first. Of passes or a huge hand, some and `made`."""
