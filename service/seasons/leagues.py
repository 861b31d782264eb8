"""The league table, and how one player's points add up."""

from collections.abc import Collection, Iterator, Mapping

from msgspec.structs import replace

from gurka.domain.wording import listed
from gurka.service.matches.matches import Matches
from gurka.service.matches.selecting import counting, counts_bots, match_filter
from gurka.service.matches.selection import Selection
from gurka.service.players.names import names_by_id, player_named
from gurka.service.ports.match_filter import MatchFilter
from gurka.service.seasons.league import League, Source
from gurka.service.seasons.league_account import LeagueAccount
from gurka.service.seasons.reading import DEFAULT_SCHEME, read_scheme
from gurka.service.seasons.saving import has_matches, saved_scheme
from gurka.service.seasons.scheme import Scheme
from gurka.service.seasons.scoring import in_league, league_results, league_rows
from gurka.service.seasons.wording import scheme_doubts, scheme_words, sum_words
from gurka.service.seasons.written_scheme import WrittenScheme
from gurka.service.stats.season_tally import SeasonTally
from gurka.service.stats.season_tallying import finishes_in, kept_season, tally_afresh
from gurka.service.stats.stats import Stats

AS_SAVED = WrittenScheme()


def league(
    stats: Stats, asked: Selection, written: WrittenScheme = AS_SAVED, bots: bool = False
) -> League:
    """Naming players picks their rows, and changes nobody's points."""
    wanted = league_filter(stats.matches, asked)
    scheme, source = scheme_for(stats.matches, asked, written)
    everyone, bots = replace(wanted, players=()), counts_bots(wanted, bots)
    season = kept_season(stats, everyone, bots) or tally_afresh(
        stats.statistics.finished(everyone), bots, rated=False
    )
    return league_of(scheme, source, season, names_in_season(stats.matches, season), wanted.players)


def league_of(
    scheme: Scheme,
    source: Source,
    season: SeasonTally,
    names: Mapping[str, str],
    only: Collection[str],
) -> League:
    rows = league_rows(scheme, season, names)
    chosen = [row for person, row in rows.items() if not only or person in only]
    return League(scheme, source, scheme_words(scheme), list(_notes(scheme, season)), chosen)


def league_account(
    stats: Stats, name: str, asked: Selection, written: WrittenScheme = AS_SAVED, bots: bool = False
) -> LeagueAccount:
    player = player_named(stats.matches.roster, name)
    asked = replace(asked, players=(name,))
    table = league(stats, asked, written, bots)
    played = [
        (match, finish)
        for match in stats.statistics.finished(league_filter(stats.matches, asked))
        if in_league(table.scheme, match.game)
        for person, finish in finishes_in(match, bots=False)
        if person == player.id
    ]
    row = next(iter(table.rows), None)
    total = sum_words(table.scheme, row) if row else "No results count."
    return LeagueAccount(player.name, table.words, row, total, league_results(table.scheme, played))


def league_filter(matches: Matches, asked: Selection) -> MatchFilter:
    """Every result can be looked up, so a viewer's league has no private match of other people's.

    It is for the scheme to say which games count.
    """
    tags = asked.tags
    if asked.viewer is None and len(tags) == 1 and _is_to_come(matches, tags[0]):
        asked = replace(asked, tags=())
    wanted = counting(match_filter(matches, replace(asked, game=None)))
    return replace(wanted, tags=tags, visible_to=asked.viewer)


def scheme_for(matches: Matches, asked: Selection, written: WrittenScheme) -> tuple[Scheme, Source]:
    """With several tags, the saved scheme is that of the first that has one."""
    if asked.game is not None:
        written = replace(written, games=(*written.games, asked.game))
    if written.points:
        return read_scheme(matches, written, DEFAULT_SCHEME, asked.paths), "given"
    for tag in asked.tags:
        if saved := saved_scheme(matches, tag):
            scheme = read_scheme(matches, written, saved.scheme, asked.paths)
            return scheme, "saved" if scheme == saved.scheme else "amended"
    return read_scheme(matches, written, DEFAULT_SCHEME, asked.paths), "default"


def names_in_season(matches: Matches, season: SeasonTally) -> dict[str, str]:
    return names_by_id(matches.roster, {person for _, person in season.finishes})


def _notes(scheme: Scheme, season: SeasonTally) -> Iterator[str]:
    yield from scheme_doubts(scheme)
    counted = (times for (game, _), times in season.finishes.items() if in_league(scheme, game))
    sizes = {finish.seats for times in counted for finish in times}
    if not scheme.points and (unlisted := sorted(sizes - scheme.by_size.keys())):
        yield f"The scheme has no points for a table of {listed(unlisted, 'or')}, so those give 0."


def _is_to_come(matches: Matches, tag: str) -> bool:
    return not has_matches(matches, tag) and saved_scheme(matches, tag) is not None
