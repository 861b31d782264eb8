"""Deals of the hidden cards that agree with all that a seat has seen."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from gurka.bots.inference import ASIDE, STOCK, Odds, Place
from gurka.bots.positions import plays_in, rewound
from gurka.domain.cards.card import Card
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.match_state import MatchState
from gurka.events.moves import first_legal
from gurka.events.rule_handlers import turn_in

_TRIES = 20


def worlds(
    rules: RuleSet, known: MatchState, cards: Sequence[Card], places: Sequence[Place], rng: Random
) -> Iterator[MatchState]:
    """A walk of swaps, which visits each deal as often as the odds say."""
    odds = [place[1] for place in places]
    dealt = _any_fit(odds, cards, rng)
    count, held, chance = len(dealt), sum(seat != ASIDE for seat, _ in places), rng.random
    played = plays_in(known)
    steps, doubtful = 12 * held, 0
    while True:
        for _ in range(steps):
            one, other = int(chance() * held), int(chance() * count)
            a, b, here, there = dealt[one], dealt[other], odds[one], odds[other]
            if here.get(b, 1.0) * there.get(a, 1.0) > chance() * here.get(a, 1.0) * there.get(
                b, 1.0
            ):
                dealt[one], dealt[other] = b, a
        steps = 3 * held
        hands: list[list[Card]] = [*map(list, known.hands), [], []]  # and ASIDE and STOCK
        for (seat, _), card in zip(places, dealt, strict=False):
            hands[seat].append(card)
        world = replace(
            known, hands=tuple(map(tuple, hands[:-2])), stock=(*hands[STOCK], *known.stock)
        )
        # The odds judge one card at a time, and somebody's own rule may turn on several.
        if rules.has_own and not rules.deal.draws and doubtful < _TRIES and not _fits(rules, world):
            doubtful += 1
            continue
        doubtful = 0
        for seat, card in played:
            hands[seat].append(card)
        assert known.deal is not None
        world = replace(world, deal=replace(known.deal, hands=tuple(map(tuple, hands[:-2]))))
        yield replace(world, turn=turn_in(rules, world)) if known.turn else world


def _fits(rules: RuleSet, world: MatchState) -> bool:
    return all(first_legal(then, rules, seat, [card]) for then, seat, card in rewound(world, False))


def _any_fit(odds: Sequence[Odds], cards: Sequence[Card], rng: Random) -> list[Card]:
    """A card for each place, mending a shuffle by the shortest chains of swaps."""
    dealt = rng.sample(cards, len(cards))
    for start in range(len(dealt)):
        came_from, reached = {start: start}, [start]
        for place in reached:
            if odds[place].get(dealt[start], 1.0):
                spare = dealt[start]
                while place != start:
                    dealt[place], spare, place = spare, dealt[place], came_from[place]
                dealt[start] = spare
                break
            for other, card in enumerate(dealt):
                if other not in came_from and odds[place].get(card, 1.0):
                    came_from[other] = place
                    reached.append(other)
    return dealt
