"""Starting a match."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any
from uuid import UUID

from gurka.domain.cards.notation import folded
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.errors.not_found import NotFound
from gurka.domain.games.options import with_options
from gurka.domain.games.setups import playable_setups, set_up
from gurka.domain.state.match_state import NO_MATCH, MatchState
from gurka.domain.state.occupant import Occupant
from gurka.domain.state.origin import Origin
from gurka.domain.state.setup import Setup
from gurka.domain.wording import quoted, suggestion
from gurka.events.commands.command import Command
from gurka.events.commands.start_match import StartMatch
from gurka.events.commands.take_seat import TakeSeat
from gurka.events.dealer import Dealer
from gurka.events.decide import decide
from gurka.events.fold import fold
from gurka.events.log.actors import OPERATOR
from gurka.events.log.chain import START, Entry
from gurka.events.log.head import Head
from gurka.events.rule_handlers import rule_handlers
from gurka.service.committing import caused_by, store
from gurka.service.data.loaded import Loaded
from gurka.service.data.player import Player
from gurka.service.names import BOT, bot_kind, clean_name
from gurka.service.ports.kit import Kit
from gurka.service.ports.ports import Ports

DEFAULT_GAME = "cucumber"
DEFAULT_BOT = "bot:highest"


def start_match(
    ports: Ports, game: str, options: Mapping[str, Any], seats: Sequence[str], seed: int | None
) -> str:
    """Seat players and bots, deal, and return the match's id. Unknown names become players."""
    setup = table_setup(ports, game, options, len(seats), Origin.PLAYED)
    bots = {seat: known_bot(ports, text) for seat, text in enumerate(seats) if is_bot(text)}
    names = {seat: clean_name(text) for seat, text in enumerate(seats) if seat not in bots}
    check_distinct(list(names.values()))
    fresh = unborn(ports, ports.entropy(32) if seed is None else seeded_secret(seed))
    dealer = ports.secret_dealer(fresh.head.secret)
    # A rehearsal, so that rules that cannot deal leave no new players behind.
    opening(ports, setup, [Occupant(seat) for seat in range(len(seats))], dealer)
    ids = {seat: enrol(ports, name).id for seat, name in names.items()}
    occupants = [Occupant(seat, ids.get(seat), bots.get(seat)) for seat in range(len(seats))]
    return store(ports, fresh, opening(ports, setup, occupants, dealer)[1]).id


def table_setup(
    kit: Kit, game: str, options: Mapping[str, Any], seats: int, origin: Origin
) -> Setup:
    chosen = with_options(kit.games.find(game), options)
    return set_up(chosen, kit.games.rules(chosen.rules), seats, origin)


def usual_seats(kit: Kit, game: str, options: Mapping[str, Any]) -> int:
    """Four, or the nearest number that the game and its deck allow."""
    chosen = with_options(kit.games.find(game), options)
    counts = (len(setup.sides) for setup in playable_setups(chosen, kit.games.rules(chosen.rules)))
    return min(counts, key=lambda count: abs(count - 4))


def default_game(kit: Kit) -> str:
    """Somebody who passes one game's rules, and names no game, means that one."""
    given = kit.games.given()
    return given[0] if len(given) == 1 else DEFAULT_GAME


def opening(
    kit: Kit, setup: Setup, occupants: Sequence[Occupant], dealer: Dealer
) -> tuple[MatchState, list[Entry]]:
    """The events up to and with the first deal, and the state they lead to."""
    rules, state, entries = kit.games.rules(setup.rules), NO_MATCH, []
    commands: list[Command] = [StartMatch(setup), *map(TakeSeat, occupants)]
    for command in commands:
        events = decide(state, command, rules, dealer)
        state = fold(events, rule_handlers(rules), state)
        entries += caused_by(OPERATOR, events)
    return state, entries


def unborn(kit: Kit, secret: bytes) -> Loaded:
    return Loaded(kit.entropy(16).hex(), Head(0, START, secret), NO_MATCH, {})


def seeded_secret(seed: int, number: int = 0) -> bytes:
    return sha256(f"gurka seed {seed} match {number}".encode()).digest()


def enrol(ports: Ports, name: str) -> Player:
    new = Player(str(UUID(bytes=ports.entropy(16), version=4)), name)
    return ports.roster.find(name) or ports.roster.enrol(new)


def is_bot(seat: str) -> bool:
    return bot_kind(seat) is not None


def known_bot(kit: Kit, seat: str) -> str:
    kind = (bot_kind(seat) or "").lower()
    if kind not in kit.bots:
        hint = suggestion(BOT + kind, (BOT + known for known in kit.bots))
        raise NotFound(f"There is no bot {quoted(seat)}. {hint}", "unknown_bot")
    return kind


def check_distinct(names: Sequence[str]) -> None:
    spellings: dict[str, str] = {}
    for name in names:
        if folded(name) in spellings:
            both = f"{quoted(spellings[folded(name)])} and {quoted(name)}"
            raise BadInput(f"{both} are one name, and a player can have only one seat.", "bad_name")
        spellings[folded(name)] = name
