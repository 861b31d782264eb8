"""Gurka, a card table that remembers everything.

What this module exports is the API. Names load on first use, which keeps commands quick to start.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gurka.club import Club
    from gurka.domain.cards.card import Card
    from gurka.domain.errors.gurka_error import GurkaError
    from gurka.domain.state.move import Move
    from gurka.events.views.view import View

__version__ = "0.1.0"
__all__ = ["Card", "Club", "GurkaError", "Move", "View", "open"]

_HOMES = {
    "Card": "domain.cards.card",
    "Club": "club",
    "GurkaError": "domain.errors.gurka_error",
    "Move": "domain.state.move",
    "View": "events.views.view",
}


def open(db: str | os.PathLike[str] | None = None) -> "Club":
    """Open or create a database: a path or URL, by default the one that the command line uses."""
    from gurka.wiring import open_club

    return open_club(db)


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'gurka' has no attribute {name!r}")
        return getattr(import_module(f"gurka.{_HOMES[name]}"), name)
