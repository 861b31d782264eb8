"""Keeping score for a table with real cards."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import nullcontext
from typing import Any

from msgspec.structs import astuple, replace

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.errors.refused import Refused
from gurka.domain.state.match_state import MatchState
from gurka.domain.state.origin import Origin
from gurka.domain.state.report import Report
from gurka.domain.state.terms import Terms
from gurka.domain.wording import listed, quoted
from gurka.events.commands.enter import Enter
from gurka.events.decide import decide
from gurka.events.fold import fold
from gurka.events.log.actors import SCOREKEEPER
from gurka.events.log.chain import Entry
from gurka.events.recorded_handlers import RECORDED
from gurka.events.reported.claims import accept_claim
from gurka.events.reported.scoring import seats_in, takes_cards
from gurka.events.types.amendment import Amendment
from gurka.events.types.event import Claim, Event
from gurka.events.types.match_called import MatchCalled
from gurka.events.types.match_restored import MatchRestored
from gurka.events.types.match_voided import MatchVoided
from gurka.events.types.round_reported import RoundReported
from gurka.events.types.seat_left import SeatLeft
from gurka.events.views.sheet import seats_of
from gurka.service.matches.matches import Matches
from gurka.service.matches.selecting import read_day
from gurka.service.matches.starting import open_table, table_setup
from gurka.service.matches.store.commits import caused_by, empty_match
from gurka.service.matches.store.loaded import Loaded
from gurka.service.matches.viewing import find_seat
from gurka.service.players.enrolling import enrol
from gurka.service.players.names import clean_text, is_bot, labels, players_of, seat_of
from gurka.service.ports.engine import Engine
from gurka.service.scorepads.typed_reports import check_language, read_last_card, read_points
from gurka.service.scorepads.written_round import WrittenRound

MAX_REASON = 500
Claims = Callable[[MatchState], Iterable[Claim]]


def start_scoring(
    matches: Matches,
    game: str,
    options: Mapping[str, Any],
    seats: Sequence[str],
    day: str | None = None,
    tags: Sequence[str] = (),
    terms: Terms | None = None,
) -> str:
    for bot in filter(is_bot, seats):
        raise BadInput(f"{quoted(bot)} cannot hold real cards.", "bad_name")
    setup = table_setup(matches.engine, game, options, len(seats), Origin.REPORTED)
    setup = replace(
        setup, reported=True, played_on=read_day(matches.engine, day or "today"), terms=terms
    )
    fresh = empty_match(matches.engine, matches.engine.entropy(32))
    return open_table(matches, fresh, setup, seats, matches.engine.given_dealer([]), tags)


def report_round(
    matches: Matches, match_id: str, written: WrittenRound, version: int | None = None
) -> Loaded:
    def claims(state: MatchState) -> Iterable[Claim]:
        accept_claim(state, RoundReported(points=(0,) * len(state.totals)))  # may it go on at all?
        return [RoundReported(*astuple(read_report(matches, state, written)))]

    return enter(matches, match_id, claims, version)


def leave_table(
    matches: Matches, match_id: str, who: str | int, version: int | None = None
) -> Loaded:
    seat = find_seat(matches, match_id, who)
    return enter(matches, match_id, lambda state: [SeatLeft(seat)], version)


def call_match(matches: Matches, match_id: str, version: int | None = None) -> Loaded:
    return enter(matches, match_id, lambda state: [MatchCalled()], version)


def void_match(
    matches: Matches, match_id: str, by: str, reason: str | None, undo: bool = False
) -> Loaded:
    with matches.store.transaction():
        kind, author = (
            MatchRestored if undo else MatchVoided,
            enrol(matches.engine, matches.roster, by).id,
        )
        return enter(matches, match_id, lambda state: [kind(author=author)], reason=reason)


def enter(
    matches: Matches,
    match_id: str,
    claims: Claims,
    version: int | None = None,
    reason: str | None = None,
) -> Loaded:
    """Store claims and all that follows from them, unless the match has gone past `version`."""
    note = None if reason is None else clean_text(reason, "reason", MAX_REASON)
    notes: dict[int, str] = {}

    def step(loaded: Loaded) -> Sequence[Entry]:
        require_version(loaded.state, version)
        entries = decide_claims(matches.engine, loaded.state, claims(loaded.state))[1]
        notes.clear()
        notes.update(notes_on(loaded.state, entries, note))
        return entries

    # Without a note to store too, the rules are asked with the database free for others.
    with matches.store.transaction() if note else nullcontext():
        loaded = matches.store.commit(matches.store.load(match_id), step).loaded
        if notes:
            matches.notes.add_notes(match_id, notes)
    return loaded


def require_version(state: MatchState, version: int | None) -> None:
    if version not in (None, state.version):
        raise Refused("Somebody has changed the match meanwhile. Look again.", "stale")


def notes_on(state: MatchState, entries: Sequence[Entry], note: str | None) -> dict[int, str]:
    """The note, by the version of each amendment among the entries that follow `state`."""
    numbered = enumerate(entries, state.version + 1)
    return {n: note for n, (event, _, _) in numbered if note and isinstance(event, Amendment)}


def decide_claims(
    engine: Engine, state: MatchState, claims: Iterable[Claim]
) -> tuple[MatchState, list[Entry]]:
    entries = []
    for claim in claims:
        if isinstance(claim, MatchVoided | MatchRestored):
            events: list[Event] = [accept_claim(state, claim)]
            state = fold(events, RECORDED, state)
        else:
            rules = engine.games.rules(state.setup.rules)
            state, events = decide(state, Enter(claim), rules, engine.given_dealer([]))
        entries += caused_by(SCOREKEEPER, events)
    return state, entries


def read_report(matches: Matches, state: MatchState, written: WrittenRound) -> Report:
    """`state` is the match as it stood before that round."""
    names, sides = labels(players_of(matches.roster, state)), state.setup.sides
    seats = seats_in(state)
    if written.cards is not None:
        if not takes_cards(state, matches.engine.games.rules(state.setup.rules)):
            raise Refused(
                "This game cannot be scored from last cards. Report points.", "needs_points"
            )
        cells = _by_place(written.cards, seats, names, "a card")
        deck, language = state.setup.deck, check_language(written.language)
        cards = tuple(cell and read_last_card(cell, deck, language) for cell in cells)
        leader = None if written.leader is None else seat_of(names, written.leader)
        return Report(cards, leader)
    values = written.points or ()
    if len(state.totals) < len(values) == len(sides):  # a team's points, on each of its seats
        paired = {(side, str(value)) for side, value in zip(sides, values, strict=True)}
        if len(paired) > len(state.totals):
            raise BadInput("Partners must have the same points.", "bad_report")
        values = [value for _, value in sorted(paired)]
    teams = [" & ".join(names[s] for s in seats_of(state.setup, (n,))) for n in sorted(set(sides))]
    cells = _by_place(values, sorted({sides[seat] for seat in seats}), teams, "points")
    return Report(points=tuple(None if cell is None else read_points(cell) for cell in cells))


def _by_place(
    values: Sequence[str | int | None], due: Sequence[int], names: Sequence[str], what: str
) -> list[str | None]:
    """Values may be given for everyone, with None for who is out, or only for who is in."""
    given = dict(zip(range(len(names)) if len(values) == len(names) else due, values, strict=False))
    if len(values) not in (len(due), len(names)) or due != [
        n for n in given if given[n] not in (None, "")
    ]:
        raise BadInput(f"Give {what} for each of {listed(names[n] for n in due)}.", "bad_report")
    return [str(given[place]) if place in due else None for place in range(len(names))]
