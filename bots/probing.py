"""Learning what a game rewards, by scoring made-up rounds with its own rules."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from statistics import fmean, median
from threading import Lock

from cachetools import LRUCache, cached
from msgspec.structs import astuple, replace

from gurka.bots.aims import Aims
from gurka.bots.outcomes import margin, worth_of
from gurka.bots.playing_out import Habits, play_out
from gurka.domain.cards.card import Card
from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.errors.too_slow import TooSlow
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.match_state import MatchState
from gurka.domain.state.taken_trick import TakenTrick
from gurka.events.dealing.shuffle import deal_from
from gurka.events.scoring import scored_by
from gurka.events.types.round_dealt import RoundDealt
from gurka.events.types.round_scored import RoundScored

_DEALS = 16
_COPIES = 6  # of a card in a made-up trick, so that halves and thirds of a point show
_PROBED_CARDS = 400


@cached(LRUCache(64), key=lambda rules, habits, blank: (rules, len(blank.hands)), lock=Lock())
def aims_of(rules: RuleSet, habits: Habits, blank: MatchState) -> Aims:
    """`blank` is a match before its first deal. The same rules always give the same aims."""
    sides = range(len(blank.totals))
    one_ahead = tuple(int(side == 0) for side in sides)
    counters = {
        name: _ranks(rules, replace(blank, counters={name: one_ahead})) or float(start > 0)
        for name, start in blank.setup.counters.items()
    }
    points = _ranks(rules, replace(blank, totals=one_ahead))
    # Where only win conditions decide, points may say anything.
    aims = Aims(points or (1.0 if any(counters.values()) else 0.01), counters)
    count = max(2, min(_DEALS, 800 // len(rules.deck.cards())))
    rounds = {
        high: list(_rounds(rules, habits, blank, aims, high, count)) for high in (True, False)
    }
    if not all(rounds.values()):
        return aims
    ends = rounds[True] + rounds[False]
    plain = replace(aims, counters={})
    swing = fmean(abs(margin(plain, scored.lines, 0, sides)) for _, scored in ends)
    aims = replace(aims, stake=max(swing, 1.0))
    rival = next(seat for seat, side in enumerate(blank.setup.sides) if side)

    def taking(cards: tuple[Card, ...], states: Iterable[MatchState]) -> float:
        def with_taker(state: MatchState, taker: int) -> float:
            extra = TakenTrick(cards, (taker,) * len(cards), taker)
            return _scored(rules, plain, replace(state, tricks=(extra, *state.tricks)))

        return median(with_taker(state, 0) - with_taker(state, rival) for state in states) / 2

    states = [state for state, _ in ends]
    some = sorted(states, key=lambda state: abs(_scored(rules, plain, state)))[:1]
    bare, deck = taking((), some), list(dict.fromkeys(rules.deck.cards()))[:_PROBED_CARDS]
    cards = {card: (taking((card,) * _COPIES, some) - bare) / _COPIES for card in deck}
    trick, over = taking((), states), (0.0, 0.0)
    if states[0].bids[0] is not None:
        trick, over = (
            1.0,
            (_overtrick(rules, plain, states[0], 0), _overtrick(rules, plain, states[0], 1)),
        )
    pot = trick + fmean(cards.values()) * len(blank.hands)
    by_habit = {
        high: fmean(worth_of(aims, rules, *end, 0) for end in found)
        for high, found in rounds.items()
    }
    keep_high = pot > 0 if pot else by_habit[True] > by_habit[False]
    return replace(aims, trick=trick, cards=cards, overtrick=over, keep_high=keep_high)


@contextmanager
def _despite(*kinds: type[Exception]) -> Iterator[None]:
    """Go on after these, and after a rule's refusal. One that hangs would only hang again."""
    try:
        yield
    except Exception as error:
        if isinstance(error, TooSlow) or not isinstance(error, (GurkaError, *kinds)):
            raise


def _ranks(rules: RuleSet, state: MatchState) -> float:
    """1 if side 0 would place before side 1, -1 if behind it, and else 0."""
    with _despite(IndexError):
        places = rules.places.places(rules.match(state))
        return float((places[0] < places[1]) - (places[0] > places[1]))
    return 0.0


def _scored(rules: RuleSet, aims: Aims, state: MatchState) -> float:
    with _despite(ValueError, LookupError):  # a rule may not stand a made-up trick
        lines = scored_by(rules.scoring, state, rules).lines
        return margin(aims, [line for line in lines if not line.out], 0, range(len(state.totals)))
    return 0.0


def _overtrick(rules: RuleSet, aims: Aims, state: MatchState, bid: int) -> float:
    bids = (bid, *[1] * (len(state.hands) - 1))
    made = [TakenTrick((), (), seat) for seat, count in enumerate(bids) for _ in range(count)]
    exact = replace(state, bids=bids, tricks=tuple(made))
    over = replace(exact, tricks=(TakenTrick((), (), 0), *made))
    return _scored(rules, aims, over) - _scored(rules, aims, exact)


def _rounds(
    rules: RuleSet, habits: Habits, blank: MatchState, aims: Aims, keep_high: bool, count: int
) -> Iterator[tuple[MatchState, RoundScored]]:
    """Rounds in which seat 0 keeps its high cards, or sheds them, and the others shed theirs."""
    own, usual = (habits(rules, replace(aims, keep_high=k), blank) for k in (keep_high, False))
    for number in range(count):
        with _despite(IndexError):
            dealt = RoundDealt(*astuple(deal_from(bytes([number]), blank, rules)))
            yield play_out(rules, blank, [own, *[usual] * (len(blank.hands) - 1)], dealt)
