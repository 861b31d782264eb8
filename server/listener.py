import asyncio
from collections.abc import Sequence

from msgspec import Struct

from gurka.service.data.committed import Committed
from gurka.service.data.player import Player
from gurka.service.replaying import Moment


class News(Struct):
    """A commit, on its way to everyone at its table."""

    committed: Committed
    plain: bool  # it can be told without the database: no name or reason is in it
    moments: Sequence[Moment]
    common: str | None = None  # the message for those who are told nothing of their own


class Listener(Struct, eq=False):
    """One socket."""

    match_id: str
    player: Player
    token: bytes
    views: bool  # whether it wants the whole view with each update
    outbox: asyncio.Queue[News | str]
    dropped: asyncio.Future[tuple[int, str]]  # the code and reason to close it with
    version: int = 0  # that it has been told of
    seat: int | None = None
    players: tuple[str | None, ...] = ()
