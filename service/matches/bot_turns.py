"""Letting bots move."""

import traceback
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, cast

from gurka.domain.errors.not_found import NotFound
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.match_state import MatchState
from gurka.domain.state.move import Move
from gurka.domain.wording import quoted
from gurka.events.commands.make_move import MakeMove
from gurka.events.dealing.shuffle import derive
from gurka.events.decide import decide
from gurka.events.fold import fold
from gurka.events.log.actors import FALLBACK, STAND_IN
from gurka.events.log.chain import Entry
from gurka.events.moves import stuck
from gurka.events.rule_handlers import rule_handlers
from gurka.events.timing import due_bot
from gurka.events.views.redact import view_of
from gurka.events.views.view import View
from gurka.service.matches.answer import Answer
from gurka.service.matches.committing import caused_by, commit
from gurka.service.matches.loaded import Loaded
from gurka.service.matches.loading import load, rules_if_any
from gurka.service.matches.question import Question
from gurka.service.ports.engine import Engine
from gurka.service.ports.ports import Ports


def run_bots(ports: Ports, match_id: str) -> Loaded:
    """Make every bot's move that is due, until a person must act or the match is over."""

    def step(loaded: Loaded) -> Sequence[Entry]:
        return bot_round(ports, loaded.state, loaded.head.secret)[1]

    loaded = load(ports, match_id)
    while due_bot(loaded.state) and rules_if_any(ports, loaded.state.setup):
        loaded = commit(ports, match_id, step)
    return loaded


def bot_round(engine: Engine, state: MatchState, secret: bytes) -> tuple[MatchState, list[Entry]]:
    """The bots' moves from here to a person's turn or the end of the round."""
    number, entries = state.round, []
    while state.round == number and due_bot(state):
        state, more, _ = bot_turn(engine, state, secret)
        entries += more
    return state, entries


def bot_turn(
    engine: Engine, state: MatchState, secret: bytes
) -> tuple[MatchState, list[Entry], Answer]:
    rules, due = engine.games.rules(state.setup.rules), due_bot(state)
    assert due is not None
    seat, given = due[0], answer(engine, question(state, rules, secret, *due))
    events = decide(state, MakeMove(seat, given.move), rules, engine.secret_dealer(secret))
    actor = seat + (FALLBACK if given.failure else STAND_IN * (seat in state.stand_ins))
    return fold(events, rule_handlers(rules), state), caused_by(actor, events), given


def question(state: MatchState, rules: RuleSet, secret: bytes, seat: int, kind: str) -> Question:
    nameless = (None,) * len(state.hands)  # a bot may not play by who its opponents are
    view = view_of("", state, rules, nameless, seat)
    if view.ask and len(view.ask.options) < view.ask.count and (why := stuck(state, rules, seat)):
        raise why
    # From the secret and the position, so a seeded match repeats however it is resumed.
    seed = int.from_bytes(derive(secret, f"bot {state.version}")[:8])
    return Question(kind, state.setup.rules, view, seed)


def answer(engine: Engine, asked: Question) -> Answer:
    """Always a legal move: one at random, if the bot raises or names another."""
    if asked.kind not in engine.bots:
        words = f"This match needs the bot {quoted(asked.kind)}, which is not installed."
        raise NotFound(f"{words} Pass its file with --rules.", "unknown_bot")
    rules, rng = engine.games.rules(asked.rules), Random(asked.seed)
    try:
        chosen = engine.bots[asked.kind](rules).choose(asked.view, rng)
        if move := _legal(chosen, asked.view):
            return Answer(move)
        failure = f"It answered {quoted(chosen)}, which is not a legal move."
    except (Exception, SystemExit) as error:
        frames = traceback.format_exception(error)
        failure = "".join(frame for frame in frames if "/bot_turns.py" not in frame)
    return Answer(engine.bots["random"](rules).choose(asked.view, rng), failure)


def _legal(chosen: object, view: View) -> Move | None:
    """A bot may give a whole move, or only its card, bid, suit or cards."""
    assert view.ask is not None
    kind, options = view.ask.kind, view.ask.options
    move = chosen if isinstance(chosen, Move) else Move(kind, cast(Any, chosen))
    values = tuple(move.value) if isinstance(move.value, tuple | list) else (move.value,)
    if move.kind != kind or len(values) != view.ask.count or any(v not in options for v in values):
        return None
    if kind != "pass":
        return Move(kind, options[options.index(values[0])])
    return None if Counter(values) - Counter(options) else Move(kind, tuple(map(str, values)))


def is_quick(engine: Engine, asked: Question) -> bool:
    return (
        asked.kind in engine.bots and engine.bots[asked.kind](engine.games.rules(asked.rules)).quick
    )
