from typing import Literal

from msgspec import Struct


class FilterSpec(Struct, frozen=True):
    """One way to narrow a search. Its parameter, flag, form field and chip all follow from this."""

    name: str  # in an address, as a flag and as an argument
    field: str  # of `Selection`
    kind: Literal["text", "number", "choice", "switch", "yes_no"]
    label: str
    about: str
    many: bool = False
    needs: tuple[str, ...] = ()  # the filters without which it means nothing
    choices: tuple[str, ...] = ()
    least: int = 0
