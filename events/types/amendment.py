from msgspec import Struct


class Amendment(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A change to the record. Its reason is free text, and so is kept beside the log."""

    author: str | None = None  # a player's UUID
