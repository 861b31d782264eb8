from msgspec import Struct


class Occupant(Struct, frozen=True, omit_defaults=True):
    """Who sits in a seat: a player's UUID or a kind of bot. Never a name."""

    seat: int
    player: str | None = None
    bot: str | None = None
