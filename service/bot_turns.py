"""Letting bots move."""

from collections.abc import Sequence
from random import Random

from gurka.domain.errors.not_found import NotFound
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.match_state import MatchState
from gurka.domain.state.move import Move
from gurka.domain.wording import quoted
from gurka.events.commands.make_move import MakeMove
from gurka.events.decide import decide
from gurka.events.fold import fold
from gurka.events.log.actors import STAND_IN
from gurka.events.log.chain import Entry
from gurka.events.moves import stuck
from gurka.events.rule_handlers import rule_handlers
from gurka.events.shuffle import derive
from gurka.events.timing import due_bot
from gurka.events.views.redact import view_of
from gurka.service.committing import caused_by, commit
from gurka.service.data.loaded import Loaded
from gurka.service.data.question import Question
from gurka.service.loading import load, rules_if_any
from gurka.service.ports.kit import Kit
from gurka.service.ports.ports import Ports


def run_bots(ports: Ports, match_id: str) -> Loaded:
    """Make every bot's move that is due, until a person must act or the match is over."""

    def step(loaded: Loaded) -> Sequence[Entry]:
        return bot_round(ports, loaded.state, loaded.head.secret)[1]

    loaded = load(ports, match_id)
    while due_bot(loaded.state) and rules_if_any(ports, loaded.state.setup):
        loaded = commit(ports, match_id, step)
    return loaded


def bot_round(kit: Kit, state: MatchState, secret: bytes) -> tuple[MatchState, list[Entry]]:
    """The bots' moves from here to a person's turn or the end of the round."""
    rules, dealer = kit.games.rules(state.setup.rules), kit.secret_dealer(secret)
    handlers, number = rule_handlers(rules), state.round

    entries: list[Entry] = []
    while state.round == number and due_bot(state):
        move = bot_move(kit, state, rules, secret)
        events = decide(state, move, rules, dealer)
        state = fold(events, handlers, state)
        entries += caused_by(move.seat + STAND_IN * (move.seat in state.stand_ins), events)
    return state, entries


def bot_move(kit: Kit, state: MatchState, rules: RuleSet, secret: bytes) -> MakeMove:
    due = due_bot(state)
    assert due is not None
    return MakeMove(due[0], answer(kit, question(state, rules, secret, *due)))


def question(state: MatchState, rules: RuleSet, secret: bytes, seat: int, kind: str) -> Question:
    nameless = (None,) * len(state.hands)  # a bot may not play by who its opponents are
    view = view_of("", state, rules, nameless, seat)
    if view.ask and len(view.ask.options) < view.ask.count and (why := stuck(state, rules, seat)):
        raise why
    # From the secret and the position, so a seeded match repeats however it is resumed.
    seed = int.from_bytes(derive(secret, f"bot {state.version}")[:8])
    return Question(kind, state.setup.rules, view, seed)


def answer(kit: Kit, asked: Question) -> Move:
    if asked.kind not in kit.bots:
        raise NotFound(f"This match needs the bot {quoted(asked.kind)}, which is not installed.")
    return kit.bots[asked.kind](kit.games.rules(asked.rules)).choose(asked.view, Random(asked.seed))


def is_quick(kit: Kit, asked: Question) -> bool:
    return asked.kind in kit.bots and kit.bots[asked.kind](kit.games.rules(asked.rules)).quick
