from collections.abc import Sequence
from typing import Any

from msgspec import Struct, UnsetType

from gurka.events.commands.make_move import MakeMove


class GivenRound(Struct, frozen=True):
    """One round with fixed cards, which are still text as somebody wrote them."""

    game: str
    options: dict[str, Any]
    round: int
    hands: list[list[str]]
    leader: int | None
    stock: list[str]
    trump: str | UnsetType | None
    moves: list[MakeMove]
    players: Sequence[str] = ()
    where: str = ""
