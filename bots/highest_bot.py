from functools import partial
from random import Random

from gurka.domain.cards.legend import value_of
from gurka.domain.state.move import Move
from gurka.events.views.view import View
from gurka.service.ports.bot import Bot


class HighestBot(Bot):
    """Plays its highest legal card and passes its highest cards.

    It names its longest suit, and bids as near as it may to its share of the tricks.
    """

    quick = True

    def choose(self, view: View, rng: Random) -> Move:
        assert view.ask is not None
        kind, options = view.ask.kind, view.ask.options
        if kind == "bid":
            share = len(view.hand) / len(view.players)
            return Move(kind, min(options, key=lambda bid: abs(int(bid) - share)))
        if kind == "trump":
            suits = [card.suit for card in view.hand]
            return Move(kind, max(map(str, options), key=suits.count))
        cards = sorted((c for c in view.hand if c in options), key=partial(value_of, view.deck))
        return Move(kind, tuple(cards[-view.ask.count :]) if kind == "pass" else cards[-1])
