from msgspec import Struct

from gurka.events.views.view import View


class Effect(Struct, frozen=True):
    """What a correction does to a match."""

    changes: list[str]  # in words
    before: View
    after: View
    uncounted: int  # reported rounds that do not count afterwards
    doubt: str | None = None  # why the rules cannot have produced the corrected round
    warning: str | None = None  # what is lost by giving it in that way
