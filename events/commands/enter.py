from msgspec import Struct

from gurka.events.types.event import Claim


class Enter(Struct, frozen=True):
    """Write in the record book. What is claimed becomes an event if the match allows it."""

    claim: Claim
