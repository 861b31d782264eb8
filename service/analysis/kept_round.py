from msgspec import Struct


class KeptRound(Struct, frozen=True):
    """One seat's analysis of one round, as it is stored. It is only a cache."""

    round: int
    seat: int
    version: int  # of the round's last event
    choices: int  # that the seat had in the round. `data` may hold only the first of them.
    data: str  # `Decision`s, as JSON
    digest: bytes  # of all these, that event's hash and the coach's version
