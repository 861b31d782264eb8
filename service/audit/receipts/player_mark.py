from msgspec import Struct


class PlayerMark(Struct, frozen=True, array_like=True, tag="player"):
    """What a receipt keeps of a player's id."""

    id: str
    name: str  # empty if only the player whom it is merged into has one
    merged_into: str = ""
