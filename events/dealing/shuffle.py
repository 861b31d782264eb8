"""Verifiable deals. Everything here is part of the stored format: docs/storage.md spells it out.

`random.shuffle` is not promised to stay the same between Pythons, so this has its own.
"""

import hmac
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from struct import unpack

from msgspec.structs import replace

from gurka.domain.cards.card import Card
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.deal import Deal
from gurka.domain.state.match_state import MatchState
from gurka.events.answers import seat_still_in


def derive(secret: bytes, purpose: str) -> bytes:
    return hmac.digest(secret, purpose.encode(), "sha256")


def chance_from(key: bytes) -> Callable[[int], int]:
    """A function that draws an unbiased number below its argument, from a stream of `key`."""

    def words() -> Iterator[int]:
        for block in count():
            yield from unpack(">8I", hmac.digest(key, block.to_bytes(8, "big"), "sha256"))

    stream = words()

    def below(bound: int) -> int:
        limit = 2**32 - 2**32 % bound
        while (word := next(stream)) >= limit:
            pass
        return word % bound

    return below


def shuffled(cards: Sequence[Card], chance: Callable[[int], int]) -> list[Card]:
    deck = list(cards)
    for last in range(len(deck) - 1, 0, -1):
        other = chance(last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return deck


def deal_from(key: bytes, state: MatchState, rules: RuleSet) -> Deal:
    number, sides = state.round + 1, state.setup.sides
    chance = chance_from(key)
    rest = shuffled(rules.deck.cards(), chance)
    hands = []
    for side, size in zip(sides, rules.deal.hand_sizes(number, len(sides), chance), strict=True):
        size = 0 if state.out_in[side] else size
        hands.append(tuple(rest[:size]))
        del rest[:size]
    dealt = replace(state, round=number, hands=tuple(hands))
    leader = seat_still_in(dealt, rules, rules.lead.starter(rules.match(dealt), chance))
    trump = rules.trump.turn(hands, rest, leader) if rules.trump else None
    return Deal(number, leader, dealt.hands, tuple(rest) if rules.deal.draws else (), trump)
