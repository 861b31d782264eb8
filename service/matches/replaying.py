"""A match's past: as a stream of events, or as positions to step through."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import UNSET, UnsetType

from gurka.domain.state.match_state import NO_MATCH, MatchState
from gurka.domain.state.status import Status
from gurka.events.fold import Handlers, fold
from gurka.events.log.codec import decode
from gurka.events.log.record import Record
from gurka.events.move_events import KINDS_BY_EVENT_NAME, move_behind
from gurka.events.types.amendment import Amendment
from gurka.events.types.event import Event
from gurka.events.types.round_dealt import RoundDealt
from gurka.events.types.round_reported import RoundReported
from gurka.events.views.redact import seen, view_of
from gurka.events.views.seen_event import SeenEvent
from gurka.events.views.wording import worded
from gurka.service.matches.matches import Matches
from gurka.service.matches.step import Step
from gurka.service.matches.store.loaded import Loaded
from gurka.service.matches.store.loading import handlers_for, rules_if_any
from gurka.service.players.names import labels, players_of
from gurka.service.scorepads.amendments import stored_changes

Moment = tuple[Record, Event, MatchState]  # an event, and the state after it


def history(
    matches: Matches, match_id: str, seat: int | None, since: MatchState = NO_MATCH
) -> list[SeenEvent]:
    """What a seat, or a spectator, saw of the events after an earlier state."""
    players = players_of(matches.roster, matches.store.load(match_id).state)
    return list(_explained(matches, match_id, _moments(matches, match_id, since), players, seat))


def history_after(
    matches: Matches, loaded: Loaded, seat: int | None, after: int
) -> list[SeenEvent]:
    """Up to the version of `loaded`, even if the match has gone on since."""
    if after >= loaded.state.version:
        return []
    handlers = handlers_for(rules_if_any(matches.engine, loaded.state.setup))
    since = matches.store.state_at(loaded, after)
    records = matches.store.records(loaded.id, after)[1][: loaded.state.version - after]
    players = players_of(matches.roster, loaded.state)
    return list(_explained(matches, loaded.id, walk(records, handlers, since), players, seat))


def last_looked(matches: Matches, match_id: str, seat: int | None) -> MatchState:
    """Where to take up the story: before this round, or at the seat's last move if earlier."""
    loaded = matches.store.load(match_id)
    records = matches.store.records(match_id)[1][: loaded.state.version]
    openers = ("round_dealt", "round_reported", "rounds_corrected")
    dealt = next((r.version for r in reversed(records) if r.type in openers), 1)
    moved = next(
        (r.version for r in reversed(records) if r.actor == seat and r.type in KINDS_BY_EVENT_NAME),
        dealt,
    )
    return matches.store.state_at(loaded, min(dealt - 1, moved))


def bookmark(matches: Matches, match_id: str) -> MatchState:
    """The present, for `history` to go on from."""
    return matches.store.load(match_id).state


def replay(
    matches: Matches,
    match_id: str,
    seat: int | None = None,
    open_hands: bool = False,
    live_as: int | UnsetType | None = UNSET,
    only_round: int | None = None,
) -> Iterator[Step]:
    """A seat sees what it saw then. Others see all hands, but not yet those of a live round.

    `live_as` is the seat, or None, of a caller who may see no more than that of a live round.
    """
    chosen, now = seat, matches.store.load(match_id).state
    rules, players = rules_if_any(matches.engine, now.setup), players_of(matches.roster, now)
    scored = now.last_result and now.last_result.round
    live = now.round if now.status is Status.PLAYING and scored != now.round else None
    before, number = NO_MATCH, 0
    for group in _positions(_moments(matches, match_id)):
        state = group[-1][2]
        if only_round not in (None, state.round):
            before = state
            continue
        seat = live_as if live_as is not UNSET and state.round == live else chosen
        shown = open_hands or (seat is None and state.round != live)
        made = move_behind(group[0][1])
        number = number + 1 if made or isinstance(group[0][1], Amendment) else 0
        options = choice = None
        if made and (shown or made.seat == seat):
            owed = view_of(match_id, before, rules, players, made.seat).ask
            options, choice = owed.options if owed else None, made.move.choice
        events = tuple(_explained(matches, match_id, group, players, seat, shown))
        view = view_of(match_id, state, rules, players, seat, shown)
        yield Step(state.round, number, events, options, view, choice)
        before = state


def walk(
    records: Iterable[Record], handlers: Handlers, state: MatchState = NO_MATCH
) -> Iterator[Moment]:
    for record in records:
        event = decode(record.type, record.schema_version, record.data)
        state = fold((event,), handlers, state)
        yield record, event, state


def _explained(
    matches: Matches,
    match_id: str,
    moments: Iterable[Moment],
    players: Sequence[str | None],
    seat: int | None,
    open_hands: bool = False,
) -> Iterator[SeenEvent]:
    names = labels(players)
    for record, event, after in moments:
        told = seen(record, event, after, seat, open_hands)
        if isinstance(event, Amendment):
            (change,) = stored_changes(matches, match_id, after, [record])
            told.data.update(author=change.author, what=change.what, reason=change.reason)
        yield worded(told, names, after.setup)


def _moments(matches: Matches, match_id: str, since: MatchState = NO_MATCH) -> Iterator[Moment]:
    now = matches.store.load(
        match_id
    ).state  # which refuses a damaged match before anything is shown
    records = matches.store.records(match_id, since.version)[1][: now.version - since.version]
    return walk(records, handlers_for(rules_if_any(matches.engine, now.setup)), since)


def _positions(moments: Iterable[Moment]) -> Iterator[Sequence[Moment]]:
    """Split before every move, report and correction, and before every deal but the first."""
    group: list[Moment] = []
    for moment in moments:
        event = moment[1]
        dealt = isinstance(event, RoundDealt) and group[-1][2].deal
        if dealt or move_behind(event) or isinstance(event, RoundReported | Amendment):
            yield group
            group = []
        group.append(moment)
    yield group
