from typing import NamedTuple


class MatchCount(NamedTuple):
    visible: int
    beyond: int  # of those, past the sort key that was asked about
    hidden: int  # that only `visible_to` keeps out
