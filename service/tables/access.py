"""Tables on a server: who may set one, sit at it and see it."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from msgspec.structs import replace

from gurka.domain.errors.not_found import NotFound
from gurka.domain.errors.refused import Refused
from gurka.domain.state.match_state import MatchState
from gurka.domain.state.occupant import Occupant
from gurka.domain.state.status import Status
from gurka.domain.state.terms import Terms
from gurka.domain.wording import quoted, suggestion
from gurka.events.commands.take_seat import TakeSeat
from gurka.events.decide import decide
from gurka.events.log.chain import Entry
from gurka.events.notices import people_seats
from gurka.events.types.consent_given import ConsentGiven
from gurka.service.matches.committing import caused_by, commit, together
from gurka.service.matches.loaded import Loaded
from gurka.service.matches.loading import load
from gurka.service.matches.moves import abandon_match, announcing
from gurka.service.matches.starting import is_bot, known_bot, start_match
from gurka.service.players.editing import issue_token
from gurka.service.players.names import BOT, bot_kind, player_named
from gurka.service.players.player import Player
from gurka.service.players.signing_in import invited_to, newcomer
from gurka.service.ports.engine import Engine
from gurka.service.ports.match_filter import MatchFilter
from gurka.service.ports.match_summary import MatchSummary
from gurka.service.ports.ports import Ports

_OPEN = (Status.WAITING, Status.PLAYING)


def check_room(ports: Ports, host: Player, most: int) -> None:
    if ports.index.count(MatchFilter(statuses=_OPEN, counting=True, involving=host.id)) >= most:
        words = f"You have {most:,} open tables, which is the limit. Finish or abandon one."
        raise Refused(words, "too_many_tables")


def set_table(
    ports: Ports,
    game: str,
    options: Mapping[str, Any],
    seats: Sequence[str | None],
    tags: Sequence[str],
    terms: Terms,
) -> str:
    """Over the network a game or bot is only ever a key, and a name must be a player's."""
    for seat in seats:
        if seat is not None:
            public_bot(ports, seat) if is_bot(seat) else player_named(ports.roster, seat)
    return start_match(ports, ports.games.by_key(game).key, options, seats, None, tags, terms)


def public_bot(engine: Engine, seat: str) -> str:
    if (bot_kind(seat) or "").lower() not in list(engine.bots):
        hint = suggestion(seat, (BOT + known for known in engine.bots))
        raise NotFound(f"There is no bot {quoted(seat)}. {hint}", "unknown_bot")
    return known_bot(engine, seat)


def seat_for(ports: Ports, state: MatchState, player: Player) -> int | None:
    seats = {who.player: who.seat for who in state.occupants if who and who.player}
    if player.id in seats:
        return seats[player.id]
    return next(
        (seats[one] for one, who in ports.roster.people(seats).items() if who.id == player.id), None
    )


def is_host(ports: Ports, state: MatchState, player: Player) -> bool:
    host = state.setup.terms.host if state.setup.terms else None
    return host is not None and any(
        who.id == player.id for who in ports.roster.people([host]).values()
    )


def visit(ports: Ports, match_id: str, player: Player) -> tuple[Loaded, int | None]:
    """The match and the player's seat, if any. Every way in from the network starts here."""
    if not re.fullmatch(r"[0-9a-f]{32}", match_id):
        raise NotFound(f"There is no match {quoted(match_id)}.", "unknown_match")
    loaded = load(ports, match_id)
    seat, terms = seat_for(ports, loaded.state, player), loaded.state.setup.terms
    if seat is None and terms and terms.private and not is_host(ports, loaded.state, player):
        raise Refused("This table is private.", "not_yours")
    return loaded, seat


def own_seat(ports: Ports, state: MatchState, player: Player) -> int:
    if (seat := seat_for(ports, state, player)) is None:
        raise Refused("You have no seat at this table.", "not_yours")
    return seat


def at_table(ports: Ports, match_id: str, player: Player) -> Loaded:
    """For what the host may do as well as the players."""
    loaded = visit(ports, match_id, player)[0]
    if not is_host(ports, loaded.state, player):
        own_seat(ports, loaded.state, player)
    return loaded


def take_seat(ports: Ports, match_id: str, occupant: Player | str, seat: int | None) -> Loaded:
    """A player or a kind of bot takes that seat, or the first open one. A repeat does nothing."""

    def step(loaded: Loaded) -> Sequence[Entry]:
        state = loaded.state
        if isinstance(occupant, Player) and (has := seat_for(ports, state, occupant)) is not None:
            if seat in (None, has):
                return ()
            raise Refused("A player can have only one seat at a table.", "seat_taken")
        if state.status is not Status.WAITING or state.void:
            raise Refused("This table has no open seat any more.", "seat_taken")
        number = state.occupants.index(None) if seat is None else seat
        who = (
            Occupant(number, occupant.id)
            if isinstance(occupant, Player)
            else Occupant(number, bot=occupant)
        )
        rules, dealer = (
            ports.games.rules(state.setup.rules),
            ports.secret_dealer(loaded.head.secret),
        )
        return caused_by(number, decide(state, TakeSeat(who), rules, dealer)[1])

    return commit(ports, match_id, step)


def accept_invitation(
    ports: Ports, code: str, player: Player | None, name: str | None, seat: int | None
) -> tuple[Loaded, Player, str | None]:
    """A newcomer gets a name and a token, but only together with a seat."""
    with together(ports):
        match_id, guest = invited_to(ports, code, player).id, player or newcomer(ports, name)
        return (
            take_seat(ports, match_id, guest, seat),
            guest,
            None if player else issue_token(ports, guest),
        )


def consent(ports: Ports, match_id: str, player: Player, given: bool) -> Loaded:
    """The match is abandoned once every person at it agrees. With none, that is up to its host."""
    state = at_table(ports, match_id, player).state
    if given and not people_seats(state):
        return abandon_match(ports, match_id)
    return commit(
        ports, match_id, announcing(ports, ConsentGiven(own_seat(ports, state, player), given))
    )


def my_matches(ports: Ports, player: Player, limit: int) -> list[MatchSummary]:
    """Those waiting for the player, then other open ones, then the rest, each newest first."""
    mine = MatchFilter(involving=player.id, statuses=_OPEN, counting=True)
    found = chain(
        ports.index.summaries(replace(mine, players=(player.id,), waiting=True), limit),
        ports.index.summaries(mine, limit),
        ports.index.summaries(MatchFilter(involving=player.id), limit),
    )
    return list({match.id: match for match in found}.values())[:limit]
