from msgspec import Struct


class Undone(Struct, frozen=True):
    """What undoing an import has changed."""

    id: str
    voided: list[str]
    restored: list[str]  # the matches that it had replaced
    idle_players: list[str]  # those of its players who now have no match
