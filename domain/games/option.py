from typing import Any

from msgspec import Struct


class Option(Struct, frozen=True):
    """A game's option. It `sets` one parameter, or selects among `choices` of rule changes."""

    help: str = ""
    sets: str = ""  # RULE.PARAMETER, the rule by its slot or its name
    choices: dict[str, dict[str, Any]] = {}
