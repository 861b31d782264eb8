"""Which matches and seats an insight is about."""

from collections.abc import Collection
from contextlib import suppress

from msgspec.structs import replace

from gurka.domain.cards.legend import Legend
from gurka.domain.errors.damaged_match import DamagedMatch
from gurka.domain.errors.store_error import StoreError
from gurka.domain.state.match_state import NO_MATCH
from gurka.domain.state.status import Status
from gurka.service.matches.matches import Matches
from gurka.service.matches.selecting import counting, counts_bots, match_filter
from gurka.service.matches.selection import Selection
from gurka.service.players.names import names_by_id
from gurka.service.ports.match_filter import MatchFilter
from gurka.service.ports.roster import Roster
from gurka.service.stats.stats import Stats


def scope(
    stats: Stats, asked: Selection, bots: bool, running: bool = False
) -> tuple[MatchFilter, bool]:
    """The filter, whose first player is the subject, and whether bots count without one.

    A split can single out one round, so other people's private matches are not a viewer's to count.
    """
    if not stats.sums.is_filled():
        words = "This needs the database's upgrade, so it must be opened once for writing."
        raise StoreError(words, "read_only")
    wanted = replace(counting(match_filter(stats.matches, asked)), visible_to=asked.viewer)
    if running:
        wanted = replace(wanted, statuses=(Status.FINISHED, Status.PLAYING))
    return wanted, counts_bots(wanted, bots)


def latest_deck(matches: Matches, wanted: MatchFilter) -> Legend:
    """For naming ranks and suits."""
    for match in matches.index.summaries(wanted, 5):
        with suppress(DamagedMatch):
            return matches.store.load(match.id).state.setup.deck
    return NO_MATCH.setup.deck


def deck_of(matches: Matches, game: str) -> Legend:
    return latest_deck(matches, MatchFilter(game))


def names_of(roster: Roster, ids: Collection[str]) -> dict[str, str]:
    """A bot stays as it is."""
    return {one: one for one in ids} | names_by_id(roster, ids)
