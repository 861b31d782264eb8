from random import Random

from gurka.bots.playing_out import Habits, choices
from gurka.bots.positions import blank_match, position
from gurka.bots.probing import aims_of
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.move import Move, move_of
from gurka.events.views.view import View
from gurka.service.ports.bot import Bot


class GreedyBot(Bot):
    """The rules of thumb that the search bot plays out with, and no search."""

    def __init__(self, rules: RuleSet, habits: Habits) -> None:
        self._rules, self._habits = rules, habits

    def choose(self, view: View, rng: Random) -> Move:
        assert view.ask is not None
        assert view.seat is not None
        blank = blank_match(self._rules, view)
        policy = self._habits(self._rules, aims_of(self._rules, self._habits, blank), blank)
        return move_of(
            view.ask.kind, choices(policy, position(blank, view), view.seat, view.ask, 1)[0]
        )
