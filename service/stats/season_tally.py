from msgspec import Struct

from gurka.service.stats.finish import Finish
from gurka.service.stats.tally import Tally
from gurka.service.stats.tally_cache import Owner


class SeasonTally(Struct):
    """Everyone's figures after some of a season's matches. Any scheme can be applied to them."""

    sort_key: str = ""  # of the last of those matches
    matches: int = 0
    days: int = 0  # on which they were played
    tallies: dict[Owner, Tally] = {}
    finishes: dict[Owner, dict[Finish, int]] = {}  # how often each
    evenings: dict[Owner, list[int]] = {}  # which of those days, counted from 1
