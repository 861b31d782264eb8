from msgspec import Struct


class Checkpoint(Struct, frozen=True, gc=False):
    """A match's state between rounds, as it is stored. It is only a cache of the log."""

    version: int
    round: int  # the last one before it
    data: str  # a `Carried`, as JSON
    digest: bytes  # of all these and that event's hash, so that damage or another log shows
