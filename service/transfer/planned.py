from msgspec import Struct

from gurka.service.transfer.checked_match import CheckedMatch


class Planned(Struct, frozen=True):
    """What an import will do with a match from a score sheet or a deal record."""

    match: CheckedMatch
    digest: bytes
    action: str  # added, replaced (another), known (already), or conflict (with others)
    stored: tuple[str, ...] = ()  # the match that is the same, or those that it contradicts
