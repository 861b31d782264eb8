import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from random import Random
from typing import Any, cast

from gurka.domain.state.move import Move
from gurka.events.views.view import View
from gurka.service.ports.bot import Bot


class OwnBot(Bot):
    """Somebody's `choose` function, subclass of `Bot`, or module or object with `choose`."""

    def __init__(self, load: Callable[[], Any]) -> None:
        self._load = load

    def choose(self, view: View, rng: Random) -> Move:
        found = self._load()
        found = found() if isinstance(found, type) else found
        with redirect_stdout(sys.stderr):  # so that a stray print cannot spoil JSON output
            return cast(Move, getattr(found, "choose", found)(view, rng))
