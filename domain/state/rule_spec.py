from typing import Any

from msgspec import Struct


class RuleSpec(Struct, frozen=True, array_like=True):
    """One rule as a match pins it: by permanent name and version, never by class."""

    slot: str
    name: str
    version: int
    parameters: dict[str, Any]
