"""Play for whoever holds the database. With no server there, bots move while the caller waits."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.state.move import Move
from gurka.domain.state.status import Status
from gurka.domain.state.terms import Terms
from gurka.events.log.actors import OPERATOR
from gurka.events.log.chain import Entry, move_digest
from gurka.events.moves import not_now
from gurka.events.timing import due_bot
from gurka.events.views.view import View
from gurka.service.matches.bot_turns import bot_turns
from gurka.service.matches.matches import Matches
from gurka.service.matches.move_attempt import MoveAttempt
from gurka.service.matches.moves import decide_move
from gurka.service.matches.starting import start_match
from gurka.service.matches.store.loaded import Loaded
from gurka.service.matches.store.loading import rules_if_any
from gurka.service.matches.viewing import view_from
from gurka.service.players.names import players_of, seat_of
from gurka.service.ports.engine import Engine


def start_with_bots(
    matches: Matches,
    game: str,
    options: Mapping[str, Any],
    seats: Sequence[str],
    seed: int | None,
    tags: Sequence[str],
    terms: Terms | None = None,
) -> Loaded:
    """Start a match, and let the bots that are due move."""
    match_id = start_match(matches, game, options, seats, seed, tags, terms)
    return let_bots_answer(matches, matches.store.load(match_id), f"Match {match_id[:8]}")


def move_with_bots(
    matches: Matches,
    match_id: str,
    who: str | int,
    move: Move | str,
    move_id: str | None,
    chosen_at: int | None,
) -> tuple[View, int]:
    """A move, and the bots' around it. Returns the seat's view, and the version before."""
    loaded = matches.store.load(match_id)
    seat = seat_of(players_of(matches.roster, loaded.state), who)
    is_repeat = move_id is not None and matches.store.has_move(loaded, move_digest(seat, move_id))
    before = loaded if is_repeat else _run_bots(matches, loaded)
    moved = _commit_move(matches, before, seat, move, move_id, chosen_at)
    return view_from(
        matches, let_bots_answer(matches, moved, "The move"), seat
    ), before.state.version


def make_move(
    matches: Matches,
    match_id: str,
    seat: int,
    move: Move | str,
    *,
    move_id: str | None = None,
    chosen_at: int | None = None,
) -> Loaded:
    """Only this move. It is durable on return."""
    return _commit_move(matches, matches.store.load(match_id), seat, move, move_id, chosen_at)


def run_bots(matches: Matches, match_id: str) -> Loaded:
    """Make every bot's move that is due, until a person must act or the match is over."""
    return _run_bots(matches, matches.store.load(match_id))


def check_playable(matches: Matches, match_id: str) -> None:
    """Refuse a match that takes no moves here, or whose rules are missing."""
    state = matches.store.load(match_id).state
    if state.setup.reported or state.void:
        raise not_now(state, [])
    if state.status is Status.PLAYING:
        matches.engine.games.rules(state.setup.rules)


def _commit_move(
    matches: Matches,
    loaded: Loaded,
    seat: int,
    move: Move | str,
    move_id: str | None,
    chosen_at: int | None,
) -> Loaded:
    # Somebody who can sign in makes their own moves, so this one is the operator's for them.
    who = loaded.state.occupants[seat]
    signs_in = who and who.player and matches.roster.holds_token(who.player)
    attempt = MoveAttempt(
        seat=seat,
        move=move,
        actor=OPERATOR if signs_in else seat,
        move_id=move_id,
        chosen_at=loaded.state.version if chosen_at is None else chosen_at,
    )
    decide = partial(decide_move, matches, attempt=attempt)
    return matches.store.commit(loaded, decide, attempt.digest).loaded


def let_bots_answer(matches: Matches, loaded: Loaded, stored: str) -> Loaded:
    try:
        return _run_bots(matches, loaded)
    except GurkaError as error:
        words = f"{stored} is stored, but the bots cannot go on. {error}"
        stalled = GurkaError(words, error.code)
        stalled.stored = True
        raise stalled from error


def _run_bots(matches: Matches, loaded: Loaded) -> Loaded:
    while due_bot(loaded.state) and rules_if_any(matches.engine, loaded.state.setup):
        loaded = matches.store.commit(loaded, partial(_rest_of_round, matches.engine)).loaded
    return loaded


def _rest_of_round(engine: Engine, loaded: Loaded) -> list[Entry]:
    entries: list[Entry] = []
    for turn in bot_turns(engine, loaded.state, loaded.head.secret):
        entries += turn.entries
        if turn.after.round != loaded.state.round:
            break
    return entries
