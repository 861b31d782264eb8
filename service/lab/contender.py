from msgspec import Struct

from gurka.service.lab.estimate import Estimate


class Contender(Struct, frozen=True):
    """One kind of bot in an arena. `lead` and `ratio` set it against all the other seats."""

    bot: str
    seats: int
    wins: Estimate  # the share of its matches
    points: Estimate  # a round
    lead: Estimate | None  # its points a round, less theirs
    ratio: Estimate | None  # its points a round, over theirs
    failures: int
    failure: str | None  # the first
