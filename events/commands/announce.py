from msgspec import Struct

from gurka.events.types.event import Notice


class Announce(Struct, frozen=True):
    """A person tells the table something that is not a move, and changes nobody's turn."""

    notice: Notice
