"""What to play now, and what should have been played."""

from collections.abc import Hashable
from functools import partial
from random import Random

from msgspec.structs import replace

from gurka.domain.cards.card import Card
from gurka.domain.cards.legend import in_order
from gurka.domain.errors.refused import Refused
from gurka.domain.state.match_state import NO_MATCH
from gurka.domain.state.move import Move
from gurka.events.move_events import move_behind
from gurka.events.notices import people_seats
from gurka.events.types.hint_given import HintGiven
from gurka.events.types.round_dealt import RoundDealt
from gurka.service.lab.decision import Decision
from gurka.service.lab.hint import Hint
from gurka.service.matches.bot_turns import question
from gurka.service.matches.matches import Matches
from gurka.service.matches.moves import decide_notice
from gurka.service.matches.question import Question
from gurka.service.matches.store.loaded import Loaded
from gurka.service.ports.engine import Engine

Case = tuple[Decision, Question, Move]
_TRIFLE = 0.3  # points


def hint_question(engine: Engine, loaded: Loaded, seat: int) -> Question:
    """For the match as it stood once the hint was on record."""
    rules = engine.games.rules(loaded.state.setup.rules)
    return question(loaded.state, rules, loaded.head.secret, seat, "")


def hint_key(loaded: Loaded, seat: int) -> Hashable:
    """The same for all hints at one decision, though each is recorded and so has a new version."""
    state = loaded.state
    owed = state.turn.kind if state.turn else None
    return loaded.id, seat, state.round, owed, state.bids, len(state.tricks), state.hands[seat]


def advise(engine: Engine, asked: Question) -> Hint:
    move = engine.bots.coach(engine.games.rules(asked.rules)).choose(asked.view, Random(asked.seed))
    assert asked.view.ask is not None
    return Hint(asked.view.ask.kind, move.choice)


def take_hint(matches: Matches, match_id: str, seat: int) -> Hint:
    recording = partial(decide_notice, matches, notice=HintGiven(seat))
    loaded = matches.store.commit(matches.store.load(match_id), recording).loaded
    return advise(matches.engine, hint_question(matches.engine, loaded, seat))


def cases(matches: Matches, match_id: str, seat: int | None, only_round: int | None) -> list[Case]:
    """The choices in finished rounds: of a seat, or else of the people, or else of the bots."""
    loaded = matches.store.load(match_id)
    now = loaded.state
    if now.setup.reported:
        raise Refused("The match was played with real cards, so its moves are unknown.", "reported")
    rounds = range(now.setup.first_round, now.setup.first_round + now.rounds_finished)
    if only_round is not None:
        rounds = range(only_round, only_round + 1) if only_round in rounds else range(0)
    if not rounds:
        which = "No round is" if only_round is None else f"Round {only_round} is not"
        raise Refused(f"{which} finished, and only finished rounds are analysed.", "no_rounds")
    rules = matches.engine.games.rules(now.setup.rules)
    seats = [seat] if seat is not None else people_seats(now) or range(len(now.hands))
    found, before, number = [], NO_MATCH, 0
    start = matches.history.before_round(loaded, rounds[0])
    for record, event, after in matches.history.walk(match_id, start, now.version):
        if after.round > rounds[-1]:
            break
        made = move_behind(event)
        number = 0 if isinstance(event, RoundDealt) else number + bool(made)
        if made and made.seat in seats and before.round in rounds:
            asked = question(before, rules, b"", made.seat, "")
            if asked.view.ask and len(asked.view.ask.options) > asked.view.ask.count:
                value = made.move.value
                chosen = (
                    in_order(now.setup.deck, map(Card, value))
                    if isinstance(value, tuple)
                    else (value,)
                )
                where = (record.version, before.round, number, made.seat)
                found.append((Decision(*where, asked.view.ask.kind, chosen), asked, made.move))
        before = after
    return found


def judge(engine: Engine, case: Case) -> Decision:
    decision, asked, made = case
    options = engine.bots.coach(engine.games.rules(asked.rules)).weigh(
        asked.view, Random(asked.seed), made
    )
    own = next(option for option in options if option.choice == decision.made)
    cost = abs(own.worth)
    # The best of several noisy figures is flattered, so the usual margin is not enough.
    return replace(
        decision, options=options, cost=cost, mistake=cost > max(_TRIFLE, 1.3 * own.margin)
    )
