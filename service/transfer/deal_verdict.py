from typing import Any

from msgspec import Struct


class DealVerdict(Struct, frozen=True, omit_defaults=True):
    """What became of a given round. `error` has `move` (from 0, or None), `code` and `message`."""

    ok: bool
    legal: list[tuple[str | int, ...]] | None = None
    trick_winners: list[int] | None = None
    points: tuple[int, ...] | None = None
    error: dict[str, Any] | None = None
