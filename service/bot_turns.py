"""Letting bots move."""

from collections.abc import Sequence
from random import Random

from gurka.domain.errors.not_found import NotFound
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.match_state import MatchState
from gurka.domain.wording import quoted
from gurka.events.commands.make_move import MakeMove
from gurka.events.decide import decide
from gurka.events.fold import fold
from gurka.events.log.chain import Entry
from gurka.events.moves import stuck
from gurka.events.rule_handlers import rule_handlers
from gurka.events.shuffle import derive
from gurka.events.views.redact import view_of
from gurka.service.committing import caused_by, commit
from gurka.service.data.loaded import Loaded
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
        entries += caused_by(move.seat, events)
    return state, entries


def bot_move(kit: Kit, state: MatchState, rules: RuleSet, secret: bytes) -> MakeMove:
    due = due_bot(state)
    assert due is not None
    seat, kind = due
    if kind not in kit.bots:
        raise NotFound(f"This match needs the bot {quoted(kind)}, which is not installed.")
    nameless = (None,) * len(state.hands)  # a bot may not play by who its opponents are
    view = view_of("", state, rules, nameless, seat)
    if view.ask and len(view.ask.options) < view.ask.count and (why := stuck(state, rules, seat)):
        raise why
    # From the secret and the position, so a seeded match repeats however it is resumed.
    rng = Random(int.from_bytes(derive(secret, f"bot {state.version}")[:8]))
    return MakeMove(seat, kit.bots[kind](rules).choose(view, rng))


def due_bot(state: MatchState) -> tuple[int, str] | None:
    for seat in state.to_act:
        if (who := state.occupants[seat]) and who.bot:
            return seat, who.bot
    return None
