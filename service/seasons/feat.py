from msgspec import Struct


class Feat(Struct, frozen=True):
    """One of a season's records, and all who share it."""

    what: str
    value: str
    holders: list[tuple[str, str]]  # a player or a game, and a day; either may be empty
