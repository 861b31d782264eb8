from msgspec import Struct


class Record(Struct, frozen=True, gc=False):
    """One stored event."""

    version: int
    type: str
    schema_version: int
    at: int  # microseconds since 1970, UTC
    actor: int
    move_id: bytes | None  # a 16-byte digest of the seat and the id its client chose
    data: str  # JSON
    hash: bytes
