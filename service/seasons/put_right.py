from msgspec import Struct

from gurka.service.ports.match_summary import MatchSummary
from gurka.service.scorepads.change import Change


class PutRight(Struct, frozen=True):
    """A match that has been corrected or made void."""

    match: MatchSummary
    changes: list[Change]  # none if its log cannot be read
