from collections.abc import Sequence

from msgspec import Struct

from gurka.events.log.head import Head
from gurka.events.log.record import Record


class Transcript(Struct, frozen=True):
    """A match as it travels between databases."""

    id: str
    head: Head
    records: Sequence[Record]
    players: dict[str, str]  # names, by id
    tags: list[str]
    notes: dict[int, str]
    lines: Sequence[int] = ()  # in the file that it came from: its heading's, then each event's
