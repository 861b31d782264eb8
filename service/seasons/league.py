from typing import Literal

from msgspec import Struct

from gurka.service.seasons.league_row import LeagueRow
from gurka.service.seasons.scheme import Scheme

Source = Literal["given", "saved", "amended", "default"]


class League(Struct, frozen=True):
    """A league table, and the scheme that it follows."""

    scheme: Scheme
    source: Source
    words: str
    notes: list[str]  # what may not have been meant
    rows: list[LeagueRow]
