"""From what somebody asks for to a match, or to a filter."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import islice

from msgspec.structs import replace

from gurka.domain.cards.names import SIGNS, suit_name
from gurka.domain.cards.notation import folded
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.errors.not_found import NotFound
from gurka.domain.state.origin import Origin
from gurka.domain.state.status import Status
from gurka.domain.wording import listed, quoted, suggestion
from gurka.events.reported.claims import is_day
from gurka.service.archive.filter_specs import filters_in
from gurka.service.archive.streaks import within_streak
from gurka.service.insights.measures import find_measure
from gurka.service.matches.book_games import book_key
from gurka.service.matches.matches import Matches
from gurka.service.matches.selection import Selection
from gurka.service.players.names import BOT, MAX_NAME, bot_kind, clean_text, player_named
from gurka.service.players.player import Player
from gurka.service.ports.engine import Engine
from gurka.service.ports.match_filter import MatchFilter

PEOPLES_ORIGINS = (Origin.PLAYED, Origin.REPORTED, Origin.IMPORTED)
LAST = "last"
_SHARED_FIELDS = set(Selection.__struct_fields__) & set(MatchFilter.__struct_fields__)


def match_filter(matches: Matches, asked: Selection) -> MatchFilter:
    for tag in asked.tags:
        if not matches.notes.has_tag(tag, asked.viewer):
            known = matches.notes.all_tags(asked.viewer)
            words = f"No match has the tag {quoted(tag)}. {suggestion(tag, known[:50])}"
            raise NotFound(words, "unknown_tag")
    since, until = _period(asked.since), _period(asked.until)
    if since and until and since > until + "~":
        raise BadInput(f"The period ends on {until}, before it begins on {since}.", "bad_date")
    people = _people(matches, asked.players)
    if asked.waiting and asked.viewer and not people:
        people = (asked.viewer,)
    _check_together(asked)
    wanted = replace(
        MatchFilter(**{field: getattr(asked, field) for field in _SHARED_FIELDS}),
        game=_game_key(matches, asked.game, asked.paths),
        players=people,
        opponents=_people(matches, asked.opponents),
        partners=_people(matches, asked.partners),
        measure=_stored(asked.measure) if asked.measure else None,
        trumps=_suits(asked.trump) if asked.trump else (),
        since=since,
        until=until,
        # Private matches count in the figures, but a tag must not pick one out for an outsider.
        visible_to=asked.viewer if asked.tags else None,
        involving=asked.viewer if asked.own else None,
    )
    if only_counted(asked):
        wanted = counting(wanted)
    return within_streak(matches.index, wanted, asked.streak) if asked.streak else wanted


def only_counted(asked: Selection) -> bool:
    """Whether it asks for no more than statistics count."""
    return bool(asked.counted or asked.rated or asked.streak)


def _people(matches: Matches, names: Iterable[str]) -> tuple[str, ...]:
    return tuple(_person(matches, name) for name in names)


def _person(matches: Matches, name: str) -> str:
    """A bot may be one that stored matches have, and this program does not."""
    if not (kind := bot_kind(name)):
        return player_named(matches.roster, name).id
    bot = BOT + clean_text(kind, "name", MAX_NAME)
    if kind in matches.engine.bots or any(matches.index.summaries(MatchFilter(players=(bot,)), 1)):
        return bot
    raise NotFound(f"No bot called {quoted(name)} has played here.", "unknown_player")


def _stored(key: str) -> str:
    if (stored := find_measure(key).stored) is None:
        words = f"Every finished match has {quoted(key)}. Search by `counted`, or by `place`."
        raise BadInput(words, "bad_filter")
    return stored


def _suits(text: str) -> tuple[str, ...]:
    """By its letter, name or sign, or else as it is written in somebody's own deck."""
    typed = folded(text := clean_text(text, "suit", MAX_NAME))
    suits = ((style, suit, sign) for style, signs in SIGNS.items() for suit, sign in signs.items())
    return text, *(s for style, s, sign in suits if typed in (s.lower(), sign, suit_name(style, s)))


def _check_together(asked: Selection) -> None:
    used = {spec.name: spec for spec in filters_in(asked)}
    for spec in used.values():
        if missing := [f"the {name}" for name in spec.needs if name not in used]:
            words = f"To search by {spec.name.replace('_', ' ')}, choose {listed(missing)} too."
            raise BadInput(words, "bad_filter")
    unfinished = asked.statuses and Status.FINISHED not in asked.statuses
    if only_counted(asked) and (asked.void or unfinished):
        words = "Statistics count only finished matches that are not void. Drop one of the filters."
        raise BadInput(words, "bad_filter")


def counting(wanted: MatchFilter) -> MatchFilter:
    """Finished and not void. Simulated matches count only when their origin is asked for."""
    origins = wanted.origins or PEOPLES_ORIGINS
    return replace(wanted, statuses=(Status.FINISHED,), origins=origins, counting=True)


def counts_bots(wanted: MatchFilter, asked: bool) -> bool:
    """Simulated matches have nobody else."""
    return asked or wanted.origins == (Origin.SIMULATED,)


def read_day(engine: Engine, text: str) -> str:
    typed, today = text.strip().lower(), date.fromisoformat(engine.today())
    day = {"today": today, "yesterday": today - timedelta(1)}.get(typed, typed)
    if not is_day(str(day)) or not 1900 <= int(str(day)[:4]) <= 2200:
        raise BadInput(f"{quoted(text)} is not a day. Write one like 2026-03-14.", "bad_date")
    return str(day)


def doubt_about_day(engine: Engine, text: str | None) -> str | None:
    day, today = read_day(engine, text or "today"), engine.today()
    if day > today:
        return f"{day} is in the future: today is {today}."
    if date.fromisoformat(today) - date.fromisoformat(day) > timedelta(366):
        return f"{day} is more than a year ago: today is {today}."
    return None


def _period(text: str | None) -> str | None:
    if text is not None and not any(is_day(text.strip() + rest) for rest in ("", "-01", "-01-01")):
        words = f"{quoted(text)} is not a date. Write 2026, 2026-03 or 2026-03-14."
        raise BadInput(words, "bad_date")
    return text and text.strip()


def _game_key(matches: Matches, game: str | None, paths: bool) -> str | None:
    """It may be that of stored matches whose game file is long gone."""
    if game is None or (game.isprintable() and any(matches.index.summaries(MatchFilter(game), 1))):
        return game
    found = matches.engine.games.find(game) if paths else matches.engine.games.by_key(game)
    return book_key(matches, found.key, found.built_in)


def find_match(matches: Matches, prefix: str) -> str:
    """The id of the one match that starts with `prefix` or, for `last`, of the latest."""
    if matches.store.is_cached(prefix):
        return prefix
    if (typed := prefix.strip().lower()) == LAST:
        return last_match(matches)
    found = list(islice(matches.index.ids(typed), 4)) if typed.isascii() and typed.isalnum() else []
    if not found:
        hint = "`gurka list` shows them."
        raise NotFound(f"There is no match {quoted(prefix)}. {hint}", "unknown_match")
    if len(found) > 1:
        some = ", ".join(match_id[: max(8, len(typed) + 4)] for match_id in found)
        raise BadInput(f"Several matches start with '{typed}': {some}.", "ambiguous_match")
    return found[0]


def last_match(matches: Matches, player: Player | None = None) -> str:
    """The one most recently begun, played in or scored, whatever day it is dated.

    For a server's player it is among their own, so it tells nothing of anybody else's.
    """
    if (found := matches.index.last_played(player.id if player else None)) is None:
        words = "You have no match yet" if player else "There is no match yet"
        raise NotFound(f"{words}, so none is the last.", "unknown_match")
    return found
