"""Gathering what a report for the members tells."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby

from msgspec.structs import replace

from gurka.domain.cards.notation import folded
from gurka.domain.errors.damaged_match import DamagedMatch
from gurka.domain.errors.not_found import NotFound
from gurka.domain.wording import listed, quoted
from gurka.events.log.repository import ALL
from gurka.events.types.event import AMENDMENTS
from gurka.events.views.redact import iso
from gurka.service.audit.receipts.making import make_receipt
from gurka.service.changes.book_change import BookChange
from gurka.service.changes.change_kind import ChangeKind
from gurka.service.changes.recording import in_words, tags_in, visible_changes
from gurka.service.matches.book_games import game_titles
from gurka.service.matches.matches import Matches
from gurka.service.matches.selecting import counts_bots
from gurka.service.matches.selection import Selection
from gurka.service.matches.store.loading import UNREADABLE
from gurka.service.players.names import clean_text
from gurka.service.ports.match_filter import MatchFilter
from gurka.service.scorepads.amendments import stored_changes
from gurka.service.scorepads.change import Change
from gurka.service.seasons.feats import feats_of
from gurka.service.seasons.league_account import LeagueAccount
from gurka.service.seasons.leagues import (
    AS_SAVED,
    league_filter,
    league_of,
    names_in_season,
    scheme_for,
)
from gurka.service.seasons.put_right import PutRight
from gurka.service.seasons.saving import has_public_matches
from gurka.service.seasons.scheme import Scheme
from gurka.service.seasons.scoring import in_league, league_results, league_rows
from gurka.service.seasons.season_report import SeasonReport
from gurka.service.seasons.wording import sum_words
from gurka.service.seasons.written_scheme import WrittenScheme
from gurka.service.stats.finish import Finish
from gurka.service.stats.finished import Finished
from gurka.service.stats.season_cache import OUTSIDER
from gurka.service.stats.season_tally import SeasonTally
from gurka.service.stats.season_tallying import count_match, finishes_in, tally_afresh
from gurka.service.stats.standings import ranked
from gurka.service.stats.stats import Stats

MAX_TITLE = 80
_STEPS = 20  # days in the chart: more could not be told apart by a finger


def season_report(
    stats: Stats,
    asked: Selection,
    written: WrittenScheme = AS_SAVED,
    bots: bool = False,
    title: str | None = None,
    public: bool = False,
) -> SeasonReport:
    """It reads no cache, and writes nothing. If it is `public`, it has no private match."""
    matches = stats.matches
    title = clean_text(title, "title", MAX_TITLE) if title else None
    with matches.inspector.snapshot():
        asked = _as_outsider(matches, asked) if public else asked
        wanted = league_filter(matches, asked)
        scheme, source = scheme_for(matches, asked, written)
        everyone, bots = replace(wanted, players=()), counts_bots(wanted, bots)
        finished = [m for m in stats.statistics.finished(everyone) if in_league(scheme, m.game)]
        season = tally_afresh(finished, bots)
        names = names_in_season(matches, season)
        table = league_of(scheme, source, season, names, wanted.players)
        by_name = _played(finished, bots, names)
        played = {row.player: by_name[row.player] for row in table.rows}
        games = game_titles(matches, asked.viewer)
        everything = MatchFilter(visible_to=asked.viewer)
        return SeasonReport(
            title=title or _title(matches, asked),
            made_at=iso(matches.engine.clock()),
            covers=_covers(asked),
            matches=len(finished),
            days=list(dict.fromkeys(match.sort_key[:10] for match in finished)),
            games=games,
            league=table,
            accounts=[
                LeagueAccount(
                    name, table.words, row, sum_words(scheme, row), league_results(scheme, own)
                )
                for row, (name, own) in zip(table.rows, played.items(), strict=True)
            ],
            progress=dict(_progress(scheme, finished, bots, names, season.days)),
            feats=feats_of(scheme, table.rows, played, finished, games),
            ratings=ranked(stats, season.tallies, 1, wanted.players),
            put_right=list(_put_right(matches, everyone, scheme)),
            changes=in_words(matches.roster, _changes(matches, asked)),
            has_private=matches.index.count(everything)
            > matches.index.count(replace(everything, visible_to=OUTSIDER)),
            receipt=list(make_receipt(matches, asked.viewer)),
        )


def _as_outsider(matches: Matches, asked: Selection) -> Selection:
    for tag in asked.tags:
        if matches.notes.has_tag(tag, asked.viewer) and not has_public_matches(matches, tag):
            words = f"Every match of {quoted(tag)} is private, so a public report would have none."
            raise NotFound(words, "unknown_tag")
    return replace(asked, viewer=OUTSIDER)


def _played(
    finished: Sequence[Finished], bots: bool, names: Mapping[str, str]
) -> dict[str, list[tuple[Finished, Finish]]]:
    played = defaultdict(list)
    for match in finished:
        for person, finish in finishes_in(match, bots):
            played[names.get(person, person)].append((match, finish))
    return played


def _progress(
    scheme: Scheme, finished: Sequence[Finished], bots: bool, names: Mapping[str, str], days: int
) -> Iterator[tuple[str, dict[str, float]]]:
    """The table as it stood after evenly spaced days, of which the last is one."""
    season, every = SeasonTally(), -(-days // _STEPS)
    for day, some in groupby(finished, lambda match: match.sort_key[:10]):
        for match in some:
            count_match(season, match, bots, rated=False)
        if (days - season.days) % every == 0:
            yield day, {r.player: r.points for r in league_rows(scheme, season, names).values()}


def _put_right(matches: Matches, wanted: MatchFilter, scheme: Scheme) -> Iterator[PutRight]:
    """Void matches too, and those that a correction has opened again."""
    every = replace(wanted, counting=False, statuses=())
    for match in matches.index.summaries(every, None, oldest_first=True):
        if in_league(scheme, match.game) and (
            amendments := matches.history.records(match.id, 0, ALL, AMENDMENTS)
        ):
            changes = list[Change]()
            with suppress(DamagedMatch, *UNREADABLE):
                state = matches.store.load(match.id).state
                changes = stored_changes(matches, match.id, state, amendments)
            yield PutRight(match, changes)


def _changes(matches: Matches, asked: Selection) -> Iterator[BookChange]:
    tags = set(map(folded, asked.tags))
    for entry in visible_changes(matches, asked.viewer) if tags else ():
        had, has = ({*map(folded, tags_in(str(text)))} for text in (entry.old, entry.new))
        if entry.kind in (ChangeKind.SCHEME, ChangeKind.TAGGED) and tags & (had - has):
            yield entry


def _title(matches: Matches, asked: Selection) -> str:
    known = {folded(tag): tag for tag in matches.notes.all_tags(asked.viewer)} if asked.tags else {}
    return ", ".join(known.get(folded(tag), tag) for tag in asked.tags) or "The league"


def _covers(asked: Selection) -> str:
    origins = f" that were {listed(asked.origins, 'or')}" if asked.origins else ""
    words = [
        f"Finished matches{origins}",
        f"tagged {listed(asked.tags)}" if asked.tags else "",
        f"from {asked.since}" if asked.since else "",
        f"until {asked.until}" if asked.until else "",
    ]
    rows = f" Only the rows of {listed(asked.players)} are shown." if asked.players else ""
    return f"{' '.join(filter(None, words))}.{rows}"
