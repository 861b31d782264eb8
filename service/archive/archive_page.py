from msgspec import Struct

from gurka.service.ports.match_summary import MatchSummary


class ArchivePage(Struct, frozen=True):
    """Some of the matches that a search finds, newest first."""

    matches: list[MatchSummary]
    total: int  # on all its pages
    newer: int  # of those, on the pages before this one
    older: int
    private: int  # that statistics count too, but the viewer may not see
