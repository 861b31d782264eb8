"""Which moves a seat has, and whether the one it makes is among them."""

from collections import Counter
from collections.abc import Iterable

from gurka.domain.cards.card import Card
from gurka.domain.cards.legend import in_order
from gurka.domain.cards.names import card_name
from gurka.domain.errors.bad_rules import BadRules
from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.errors.refused import Refused
from gurka.domain.errors.rule_failed import RuleFailed
from gurka.domain.rules.playing.playing_rule import PlayingRule
from gurka.domain.rules.preludes.prelude import Prelude
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.match_state import MatchState
from gurka.domain.state.move import Move
from gurka.domain.state.status import Status
from gurka.domain.table.seat import Seat
from gurka.domain.table.table import Table
from gurka.domain.wording import counted, listed, quoted
from gurka.events.ask import Ask
from gurka.events.commands.make_move import MakeMove
from gurka.events.types.bid_made import BidMade
from gurka.events.types.card_played import CardPlayed
from gurka.events.types.cards_passed import CardsPassed
from gurka.events.types.event import Event
from gurka.events.types.trump_named import TrumpNamed

_TASKS = {"play": "play a card", "bid": "bid", "pass": "pass cards", "trump": "name trumps"}
_UNSTEADY = "A playing rule gives different answers to the same question."
_NOT_PLAYING = {
    Status.WAITING: "The match has not begun: a seat is still open.",
    Status.FINISHED: "The match is finished.",
    Status.ABANDONED: "The match was abandoned.",
}


def ask(state: MatchState, rules: RuleSet, seat: int) -> Ask | None:
    if seat not in state.to_act:
        return None
    table = rules.table(state)
    mine = table.seat(seat)
    if state.turn is None:
        legal = in_order(state.setup.deck, set(state.hands[seat]))
        for rule in rules.playing:
            legal = tuple([card for card in legal if _allows(rule, table, mine, card)])
        return Ask("play", legal, 1)
    options = _prelude(rules, table).options(table, mine)
    if state.turn.kind == "pass":
        options = in_order(state.setup.deck, (c for c in state.hands[seat] if c in options))
    return Ask(state.turn.kind, tuple(options), state.turn.count, state.turn.to.get(seat))


def first_legal(state: MatchState, rules: RuleSet, seat: int, cards: Iterable[Card]) -> Card | None:
    """For a caller who has an order of preference, and so need not ask about every card."""
    table = rules.table(state)
    mine = table.seat(seat)
    for card in cards:
        for rule in rules.playing:
            if not _allows(rule, table, mine, card):
                break
        else:
            return card
    return None


def accept(state: MatchState, rules: RuleSet, seat: int, move: Move) -> Event:
    """The event for a legal move. Any other is refused, with the rule in words."""
    if state.turn is None and move.kind == "play" and seat in state.to_act:
        hand = state.hands[seat]
        held = [hand[hand.index(move.value)]] if move.value in hand else []
        if card := first_legal(state, rules, seat, held):
            other = first_legal(state, rules, seat, (one for one in hand if one != card))
            return CardPlayed(seat, card, other is None)
    owed = ask(state, rules, seat)
    if owed is None:
        raise not_now(state, [f"seat {number}" for number in range(len(state.hands))])
    if move.kind != owed.kind:
        raise Refused(f"It is time to {_TASKS[owed.kind]}.", "wrong_kind")
    chosen = move.value if isinstance(move.value, tuple) else (move.value,)
    if len(chosen) != owed.count:
        wanted = counted(owed.count, "card") if owed.kind == "pass" else "one"
        raise Refused(f"Choose {wanted}, not {len(chosen)}.", f"illegal_{_noun(owed)}")
    if owed.kind in ("play", "pass"):
        _check_held(state, seat, chosen, owed)
    for choice in chosen:
        if choice not in owed.options:
            raise Refused(_explain(state, rules, seat, choice), f"illegal_{_noun(owed)}")
    if state.turn is None:
        raise Refused(_UNSTEADY, "illegal_card")
    cards = (_held(state, seat, choice) for choice in chosen)
    if owed.kind == "pass":
        return CardsPassed(seat, state.turn.to[seat], tuple(cards))
    return BidMade(seat, int(chosen[0])) if owed.kind == "bid" else TrumpNamed(seat, str(chosen[0]))


def stuck(state: MatchState, rules: RuleSet, seat: int) -> GurkaError | None:
    """Why the seat has no move, if it owes one and has none."""
    owed = ask(state, rules, seat)
    if owed is None or len(owed.options) >= owed.count:
        return None
    try:
        reasons = dict.fromkeys(_explain(state, rules, seat, card) for card in state.hands[seat])
    except RuleFailed as failure:
        return failure
    words = f"The rules leave seat {seat} without a legal move. {' '.join(reasons)}"
    return BadRules(words.strip(), "no_legal_move")


def not_now(state: MatchState, names: list[str]) -> Refused:
    """The refusal for a move that nobody asked for."""
    if state.status in _NOT_PLAYING:
        return Refused(_NOT_PLAYING[state.status], "not_playing")
    if state.void:
        return Refused("The match is void, and takes no moves.", "not_playing")
    if state.setup.reported:
        words = "The match is played with real cards. Keep its score with `gurka score MATCH`."
        return Refused(words, "not_playing")
    waiting_for = listed(names[seat] for seat in state.to_act)
    return Refused(f"It is not your turn: waiting for {waiting_for}.", "out_of_turn")


def move_behind(event: Event) -> MakeMove | None:
    """The move that an event records, if it records one."""
    match event:
        case CardPlayed():
            return MakeMove(event.seat, Move("play", event.card))
        case CardsPassed():
            return MakeMove(event.seat, Move("pass", event.cards))
        case BidMade():
            return MakeMove(event.seat, Move("bid", event.bid))
        case TrumpNamed():
            return MakeMove(event.seat, Move("trump", event.suit))
    return None


def _allows(rule: PlayingRule, table: Table, seat: Seat, card: Card) -> bool:
    """A card for which a rule raises is not offered. Playing it says why."""
    try:
        return rule.allows(table, seat, card)
    except RuleFailed:
        return False


def _check_held(state: MatchState, seat: int, chosen: tuple[str | int, ...], owed: Ask) -> None:
    hand = state.hands[seat]
    for choice, times in Counter(chosen).items():
        if hand.count(choice) < times:
            style = state.setup.deck.style
            name = card_name(style, choice) if isinstance(choice, Card) else quoted(choice)
            words = f"You do not hold {times} of" if choice in hand else "You do not hold"
            raise Refused(f"{words} the {name}.", f"illegal_{_noun(owed)}")


def _held(state: MatchState, seat: int, choice: object) -> Card:
    return state.hands[seat][state.hands[seat].index(choice)]


def _explain(state: MatchState, rules: RuleSet, seat: int, choice: object) -> str:
    table = rules.table(state)
    mine = table.seat(seat)
    if state.turn is not None:
        return _prelude(rules, table).explain(table, mine)
    card = _held(state, seat, choice)
    refusing = (rule for rule in rules.playing if not rule.allows(table, mine, card))
    reasons = (rule.explain(table, mine, card) for rule in refusing)
    return next(reasons, _UNSTEADY)


def _prelude(rules: RuleSet, table: Table) -> Prelude:
    return next(prelude for prelude in rules.preludes if prelude.turn(table))


def _noun(owed: Ask) -> str:
    return "card" if owed.kind == "play" else owed.kind
