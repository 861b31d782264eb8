from msgspec import Struct

from gurka.service.audit.receipts.receipt_line import ReceiptLine
from gurka.service.changes.listed_change import ListedChange
from gurka.service.seasons.feat import Feat
from gurka.service.seasons.league import League
from gurka.service.seasons.league_account import LeagueAccount
from gurka.service.seasons.put_right import PutRight
from gurka.service.stats.standing import Standing


class SeasonReport(Struct, frozen=True, kw_only=True):
    """All that a report tells, as of one moment."""

    title: str
    made_at: str
    covers: str  # the filters, in words
    matches: int
    days: list[str]  # on which they were played
    games: dict[str, str]  # titles by key
    league: League
    accounts: list[LeagueAccount]  # in the table's order
    progress: dict[str, dict[str, float]]  # after some of those days, each player's points
    feats: list[Feat]
    ratings: list[Standing]
    put_right: list[PutRight]
    changes: list[ListedChange]  # to the scheme, and matches taken out of the season
    has_private: bool  # whether it tells of a private match, if only in its receipt
    receipt: list[ReceiptLine]
