from msgspec import Struct


class Member(Struct, frozen=True):
    """A player, as the list of players shows them."""

    name: str
    merged: tuple[str, ...]  # other names that lead to this player
    tokens: int
    matches: int = 0
    last_played: str | None = None
