from random import Random

from gurka.domain.state.move import Move
from gurka.events.views.view import View
from gurka.service.ports.bot import Bot


class RandomBot(Bot):
    """Any legal move, each as likely as the next."""

    quick = True

    def choose(self, view: View, rng: Random) -> Move:
        assert view.ask is not None
        if view.ask.kind == "pass":
            return Move("pass", tuple(map(str, rng.sample(view.ask.options, view.ask.count))))
        return Move(view.ask.kind, rng.choice(view.ask.options))
