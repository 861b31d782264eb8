"""A game as the record book knows it: the key that its matches go under, and its name."""

from collections.abc import Iterable
from contextlib import suppress

from msgspec.structs import replace

from gurka.domain.games.keys import BUILT_IN_PREFIX, OWN_PREFIX, is_named, plain_key
from gurka.domain.state.setup import Setup
from gurka.service.matches.matches import Matches
from gurka.service.matches.named_game import NamedGame
from gurka.service.matches.store.commits import events_of
from gurka.service.matches.store.loading import UNREADABLE
from gurka.service.ports.match_filter import MatchFilter

_TRIES = 5  # matches, in case the latest are damaged


def as_in_book(matches: Matches, setup: Setup) -> Setup:
    """For a match that is about to be stored. A named game keeps the spelling that it has."""
    if is_named(setup.game):
        return replace(setup, title=(latest_setup(matches, setup.game) or setup).title)
    return replace(setup, game=book_key(matches, setup.game, setup.built_in))


def book_key(matches: Matches, key: str, built_in: bool) -> str:
    """Of a built-in game and somebody's own with one key, the first in the book keeps it."""
    if not matches.engine.games.is_shared(plain := plain_key(key)):
        return key
    marked = (BUILT_IN_PREFIX if built_in else OWN_PREFIX) + plain
    if holder := latest_setup(matches, plain, void_too=True):
        return plain if holder.built_in == built_in else marked
    return marked if latest_setup(matches, marked, void_too=True) else key


def latest_setup(matches: Matches, key: str, void_too: bool = False) -> Setup | None:
    for match in matches.index.summaries(MatchFilter(key, counting=not void_too), _TRIES):
        with suppress(*UNREADABLE):
            (first,) = events_of(matches.history.records(match.id, 0, 1))
            if isinstance(first, Setup):
                return first
    return None


def game_titles(matches: Matches, viewer: str | None) -> dict[str, str]:
    """By key: of the games on offer, and of the `named_games`."""
    named = {game.key: game.title for game in named_games(matches, viewer)}
    return {game.key: game.title for game in matches.engine.games.all()} | named


def titles_with(matches: Matches, keys: Iterable[str]) -> dict[str, str]:
    """By key: of the games on offer, and of those among `keys` that the club has named."""
    setups = (latest_setup(matches, key, void_too=True) for key in keys if is_named(key))
    named = {setup.game: setup.title for setup in setups if setup}
    return {game.key: game.title for game in matches.engine.games.all()} | named


def named_games(matches: Matches, viewer: str | None = None) -> list[NamedGame]:
    """Those that have a match which is not void, and which the `viewer` may see."""
    keys = matches.index.games(MatchFilter(counting=True, visible_to=viewer))
    setups = (latest_setup(matches, key) for key in keys if is_named(key))
    return [NamedGame(setup.game, setup.title, setup.options) for setup in setups if setup]
