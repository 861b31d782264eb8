import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from random import Random
from typing import Any, cast

from gurka.domain.rules.time_limit import TimeLimit
from gurka.domain.state.move import Move
from gurka.events.views.view import View
from gurka.service.ports.bot import Bot


class OwnBot(Bot):
    """Somebody's `choose` function, subclass of `Bot`, or module or object with `choose`."""

    def __init__(self, limit: TimeLimit | None, load: Callable[[], Any]) -> None:
        self._limit, self._load = limit, load

    def choose(self, view: View, rng: Random) -> Move:
        found = self._load()

        def ask() -> Move:
            bot = found() if isinstance(found, type) else found
            return cast(Move, getattr(bot, "choose", bot)(view, rng))

        with redirect_stdout(sys.stderr):  # so that a stray print cannot spoil JSON output
            return self._limit.call("The bot", ask) if self._limit else ask()
