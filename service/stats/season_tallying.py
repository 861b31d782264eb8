"""A season's figures, which start afresh, and are kept so that one more match costs little."""

from collections.abc import Iterable
from itertools import islice

from msgspec.structs import replace

from gurka.domain.errors.store_error import StoreError
from gurka.service.players.names import bot_kind
from gurka.service.ports.match_filter import MatchFilter
from gurka.service.stats.finish import Finish
from gurka.service.stats.finished import Finished
from gurka.service.stats.season_cache import OUTSIDER
from gurka.service.stats.season_tally import SeasonTally
from gurka.service.stats.stats import Stats
from gurka.service.stats.tallying import CANNOT_WRITE, EVERYTHING, tally

WORTH_KEEPING = 32  # matches; fewer are rated in less time than a write may have to wait
_MATCHES_A_TRANSACTION = 250  # so that a long catching up does not keep players waiting
# The last two multiples of each are kept, so the work after a change goes with how far back it is.
_STRIDES = (8, 64, 512, 4096)


def finishes_in(match: Finished, bots: bool) -> list[tuple[str, Finish]]:
    """Each person's. A team takes one place, and so does a bot or a seat with no name."""
    places = list({seat.side: seat.place for seat in match.seats}.values())
    finishes = {
        place: Finish(len(match.seats), 1 + sum(p < place for p in places), places.count(place))
        for place in places
    }
    return [
        (seat.person, finishes[seat.place])
        for seat in match.seats
        if seat.person and (bots or not bot_kind(seat.person))
    ]


def count_match(season: SeasonTally, match: Finished, bots: bool, rated: bool = True) -> None:
    """Rating takes most of the time, and a league can do without."""
    season.days += match.sort_key[:10] != season.sort_key[:10]
    season.sort_key, season.matches = match.sort_key, season.matches + 1
    if rated:
        tally(season.tallies, match, bots)
    for person, finish in finishes_in(match, bots):
        counts = season.finishes.setdefault((match.game, person), {})
        counts[finish] = counts.get(finish, 0) + 1
        evenings = season.evenings.setdefault((match.game, person), [])
        if season.days not in evenings[-1:]:
            evenings.append(season.days)


def tally_afresh(finished: Iterable[Finished], bots: bool, rated: bool = True) -> SeasonTally:
    season = SeasonTally()
    for match in finished:
        count_match(season, match, bots, rated)
    return season


def season_filter(tag: str, audience: str | None) -> MatchFilter:
    return replace(EVERYTHING, tags=(tag,), visible_to=audience)


def kept_season(stats: Stats, wanted: MatchFilter, bots: bool) -> SeasonTally | None:
    """Of every game. None if the cache cannot answer this question, or be written."""
    if bots or len(wanted.tags) != 1:
        return None
    tag, viewer = wanted.tags[0], wanted.visible_to
    if replace(wanted, game=None) != season_filter(tag, viewer) or not stats.seasons.exists():
        return None
    # The audience is found in the same transaction, or a new private match could slip in.
    with stats.matches.inspector.snapshot():
        audience = stats.seasons.audience(tag, viewer)
        if season := stats.seasons.current(tag, audience):
            return season
        if not stats.seasons.has(tag, audience):
            finished = stats.statistics.finished(season_filter(tag, audience))
            if len(few := list(islice(finished, WORTH_KEEPING))) < WORTH_KEEPING:
                return tally_afresh(few, bots=False)
    try:
        while not (season := _catch_up(stats, tag, viewer)):
            pass
    except StoreError as error:
        if error.code not in CANNOT_WRITE:
            raise
    return season


def refresh_seasons(stats: Stats) -> None:
    for tag in stats.matches.notes.all_tags(None):
        kept_season(stats, season_filter(tag, None), bots=False)


def _catch_up(stats: Stats, tag: str, viewer: str | None) -> SeasonTally | None:
    """None if there is more to do."""
    with stats.matches.store.transaction():
        audience = stats.seasons.audience(tag, viewer)
        season = stats.seasons.rewind(tag, audience)
        later = replace(season_filter(tag, audience), since=season.sort_key + "!")
        finished = stats.statistics.finished(later)
        some = list(islice(finished, _MATCHES_A_TRANSACTION))
        done, end = next(finished, None) is None, season.matches + len(some)
        stops, tallies = _stops(end, audience), []
        for match in some:
            count_match(season, match, bots=False)
            if season.matches in stops:
                tallies.append(_copy(season))
        stats.seasons.keep(tag, audience, [*tallies, season], done, stops)
    return season if done else None


def _stops(matches: int, audience: str | None) -> set[int]:
    """After how many matches an earlier tally is kept. Viewers may be many, so each has few."""
    strides = _STRIDES if audience in (None, OUTSIDER) else _STRIDES[:1]
    return {((matches - 1) // stride - back) * stride for stride in strides for back in (0, 1)}


def _copy(season: SeasonTally) -> SeasonTally:
    return replace(
        season,
        tallies=dict(season.tallies),
        finishes={owner: dict(counts) for owner, counts in season.finishes.items()},
        evenings={owner: list(days) for owner, days in season.evenings.items()},
    )
