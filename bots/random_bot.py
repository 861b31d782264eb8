from random import Random

from gurka.domain.state.move import Move, move_of
from gurka.domain.state.value_type import ValueType
from gurka.events.views.view import View
from gurka.service.ports.bot import Bot


class RandomBot(Bot):
    """Any legal move, each as likely as the next."""

    quick = True

    def choose(self, view: View, rng: Random) -> Move:
        assert view.ask is not None
        if view.ask.kind.value_type is ValueType.CARDS:
            return move_of(view.ask.kind, rng.sample(view.ask.options, view.ask.count))
        return Move(view.ask.kind, rng.choice(view.ask.options))
