"""Trying a game out with random bots, to find what its rules forgot."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import cycle
from typing import Any

from gurka.domain.errors.bad_rules import BadRules
from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.errors.refused import Refused
from gurka.domain.games.options import with_options
from gurka.domain.games.setups import playable_setups
from gurka.domain.state.deal import Deal
from gurka.domain.state.match_state import NO_MATCH
from gurka.domain.state.move import Move
from gurka.domain.state.occupant import Occupant
from gurka.domain.state.setup import Setup
from gurka.events.commands.make_move import MakeMove
from gurka.events.decide import decide
from gurka.events.fold import fold
from gurka.events.moves import accept
from gurka.events.rule_handlers import rule_handlers
from gurka.service.lab.game_flaw import GameFlaw
from gurka.service.matches.bot_turns import answer, question
from gurka.service.matches.starting import opening, seeded_secret
from gurka.service.ports.engine import Engine
from gurka.service.transfer.deal_checking import check_round
from gurka.service.transfer.given_round import GivenRound


def check_game(
    engine: Engine,
    game: str,
    options: Mapping[str, Any],
    seeds: range,
    most_rounds: int,
    progress: Callable[[int], None] = lambda played: None,
) -> list[GameFlaw]:
    """One match a seed, going round the numbers of players. Each kind of fault is told once."""
    chosen = with_options(engine.games.find(game), options)
    setups = playable_setups(chosen, engine.games.rules(chosen.rules))
    flaws: dict[str, GameFlaw] = {}
    for seed, setup in zip(seeds, cycle(setups)):
        if flaw := _try_match(engine, game, dict(options), setup, seed, most_rounds):
            kind = flaw.message.split("'")[1] if flaw.code == "rule_failed" else flaw.code
            flaws.setdefault(kind, flaw)
        progress(1)
        if "endless" in flaws:  # the rest would take as long, to say the same
            break
    return list(flaws.values())


def _try_match(
    engine: Engine, game: str, options: dict[str, Any], setup: Setup, seed: int, most_rounds: int
) -> GameFlaw | None:
    secret, seats = seeded_secret(seed), len(setup.sides)
    rules, dealer = engine.games.rules(setup.rules), engine.secret_dealer(secret)
    state, moves = NO_MATCH, list[MakeMove]()
    try:
        state, _ = opening(engine, setup, [Occupant(s, bot="random") for s in range(seats)], dealer)
        while state.to_act:
            if state.round > most_rounds:
                raise BadRules(f"The match has not ended after {most_rounds:,} rounds.", "endless")
            seat, number = state.to_act[0], state.round
            # A card for which a rule raises is never offered, so only trying it finds that out.
            for card in () if state.turn else state.hands[seat]:
                moves.append(MakeMove(seat, Move("play", card)))
                with suppress(Refused):
                    accept(state, rules, seat, moves[-1].move)
                moves.pop()
            seat = state.to_act[0]
            moves.append(
                MakeMove(seat, answer(engine, question(state, rules, secret, seat, "random")).move)
            )
            state = fold(decide(state, moves[-1], rules, dealer), rule_handlers(rules), state)
            if state.round != number:
                moves.clear()
    except GurkaError as error:
        record = (
            _record(engine, game, options, state.deal, moves, error.code) if state.deal else None
        )
        return GameFlaw(error.code, str(error), seats, seed, state.round, record)
    return None


def _record(
    engine: Engine,
    game: str,
    options: dict[str, Any],
    deal: Deal,
    moves: Sequence[MakeMove],
    code: str,
) -> dict[str, Any] | None:
    hands, stock = [list(map(str, hand)) for hand in deal.hands], list(map(str, deal.stock))
    trump = deal.trump.suit if deal.trump else None
    given = GivenRound(game, options, deal.round, hands, deal.leader, stock, trump, list(moves))
    if (check_round(engine, given).error or {}).get("code") != code:
        return None
    written = [{"seat": made.seat, made.move.kind: made.move.value} for made in moves]
    table = {"game": game, "options": options, "round": deal.round, "leader": deal.leader}
    return table | {"hands": hands, "stock": stock, "trump": trump, "moves": written}
