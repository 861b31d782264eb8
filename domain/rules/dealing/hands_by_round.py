from collections.abc import Callable, Sequence
from typing import Annotated

from msgspec import Meta

from gurka.domain.limits import MAX_ROUNDS
from gurka.domain.rules.dealing.dealing import Dealing
from gurka.domain.rules.decks.deck import Deck
from gurka.domain.rules.parameters import HandSize
from gurka.domain.wording import listed

Sizes = Annotated[tuple[HandSize, ...], Meta(min_length=1, max_length=MAX_ROUNDS)]


class HandsByRound(Dealing):
    def __init__(self, deck: Deck, *, sizes: Sizes | None = None, most: HandSize = 10) -> None:
        self._cards = len(deck.cards())
        self._sizes = sizes
        self._most = most

    def hand_sizes(self, number: int, seats: int, chance: Callable[[int], int]) -> Sequence[int]:
        sizes = self._schedule(seats)
        return [sizes[(number - 1) % len(sizes)]] * seats

    def cycle(self, seats: int) -> int:
        return len(self._schedule(seats))

    def describe(self) -> str:
        if self._sizes:
            return f"Round by round, the hands have {listed(self._sizes)} cards."
        return f"Hands go from {self._most} cards, or what the deck allows, down to 1 and back up."

    def _schedule(self, seats: int) -> Sequence[int]:
        top = max(1, min(self._most, (self._cards - 1) // seats))  # one card is left to turn
        return self._sizes or [*range(top, 1, -1), *range(1, top + 1)]
