"""Moving, and giving up."""

from collections import Counter
from collections.abc import Sequence

from gurka.domain.cards.card import Card
from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.errors.refused import Refused
from gurka.domain.state.move import Move
from gurka.domain.state.move_kind import MoveKind
from gurka.events.ask import Ask
from gurka.events.commands.announce import Announce
from gurka.events.commands.make_move import MakeMove
from gurka.events.decide import abandon, decide
from gurka.events.log.actors import OPERATOR
from gurka.events.log.chain import Entry, move_digest
from gurka.events.log.codec import decode_all
from gurka.events.move_events import MOVE_EVENTS, move_behind
from gurka.events.moves import ask, not_now
from gurka.events.timing import keeps_turn
from gurka.events.types.cards_passed import CardsPassed
from gurka.events.types.event import Notice
from gurka.events.types.hint_given import HintGiven
from gurka.service.matches.committing import Decider, caused_by, commit
from gurka.service.matches.loaded import Loaded
from gurka.service.matches.typed_moves import read_move
from gurka.service.players.names import labels, players_of
from gurka.service.ports.engine import Engine
from gurka.service.ports.ports import Ports


def make_move(
    ports: Ports,
    match_id: str,
    seat: int,
    move: Move | str,
    *,
    move_id: str | None = None,
    chosen_at: int | None = None,
) -> Loaded:
    """For whoever holds the database. Returns once the move is durable."""
    own = moving(ports, seat, move, move_id, chosen_at, seat)

    def step(loaded: Loaded) -> Sequence[Entry]:
        entries = own(loaded)
        who = loaded.state.occupants[seat]
        person = ports.roster.people([who.player]).get(who.player) if who and who.player else None
        # Somebody who can sign in makes their own moves, so this one is the operator's for them.
        if entries and person and ports.tokens.count(person.id):
            return caused_by(OPERATOR, [event for event, _, _ in entries], entries[0][2])
        return entries

    return commit(ports, match_id, step)


def moving(
    ports: Ports,
    seat: int,
    move: Move | str,
    move_id: str | None,
    chosen_at: int | None,
    actor: int,
) -> Decider:
    """A repeated `move_id` plays nothing and succeeds.

    `chosen_at` is the version at which the move was chosen, by default the one found first.
    """
    digest = None if move_id is None else move_digest(seat, move_id)

    def step(loaded: Loaded) -> Sequence[Entry]:
        nonlocal chosen_at
        if digest and digest in loaded.moves:
            _check_same(loaded, digest, move)
            return ()
        state = loaded.state

        rules = ports.games.rules(state.setup.rules)
        if seat not in state.to_act:
            raise not_now(state, labels(players_of(ports.roster, state)))
        _check_fresh(ports, loaded, seat, state.version if chosen_at is None else chosen_at)
        exact = (
            isinstance(move, Move)
            and move.kind == MoveKind.PLAY
            and move.value in state.hands[seat]
        )
        owed = None if exact else ask(state, rules, seat)
        read = read_move(move, state.setup.deck, state.hands[seat], owed) if owed else move
        assert isinstance(read, Move)
        dealer = ports.secret_dealer(loaded.head.secret)
        _, events = decide(state, MakeMove(seat, read), rules, dealer)
        chosen_at = state.version if chosen_at is None else chosen_at
        return caused_by(actor, events, digest)

    return step


def announcing(engine: Engine, notice: Notice) -> Decider:
    def step(loaded: Loaded) -> Sequence[Entry]:
        state, dealer = loaded.state, engine.secret_dealer(loaded.head.secret)
        after, events = decide(
            state, Announce(notice), engine.games.rules(state.setup.rules), dealer
        )
        same = (after.stand_ins, set(after.consents)) == (state.stand_ins, set(state.consents))
        return () if same and not isinstance(notice, HintGiven) else caused_by(notice.seat, events)

    return step


def abandon_match(ports: Ports, match_id: str) -> Loaded:
    def step(loaded: Loaded) -> Sequence[Entry]:
        dealt = loaded.state.setup.commitment
        dealer = ports.secret_dealer(loaded.head.secret) if dealt else ports.given_dealer([])
        return caused_by(OPERATOR, [abandon(loaded.state, dealer)])

    return commit(ports, match_id, step)


def _check_fresh(ports: Ports, loaded: Loaded, seat: int, chosen_at: int) -> None:
    """A decision stays open through asides, and while other seats make the same one."""
    if chosen_at == loaded.state.version:
        return
    if 0 < chosen_at < loaded.state.version:
        since = decode_all(ports.repository.load(loaded.id, chosen_at)[1])
        if all(
            keeps_turn(e) and not (isinstance(e, CardsPassed) and e.seat == seat) for e in since
        ):
            return
    raise Refused("The match has moved on since that move was chosen. Look again.", "stale")


def _check_same(loaded: Loaded, digest: bytes, move: Move | str) -> None:
    earlier = move_behind(loaded.moves[digest])
    assert earlier is not None
    kind, values = MOVE_EVENTS[type(loaded.moves[digest])], earlier.move.choice
    cards = [value for value in values if isinstance(value, Card)]
    try:
        again = read_move(move, loaded.state.setup.deck, cards, Ask(kind, values, len(values)))
        if again.kind == kind and Counter(again.choice) == Counter(values):
            return
    except GurkaError:
        pass
    raise Refused("That move id was already used for a different move.", "move_id_reused")
