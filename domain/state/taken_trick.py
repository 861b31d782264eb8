from msgspec import Struct

from gurka.domain.cards.card import Card


class TakenTrick(Struct, frozen=True, gc=False):
    """A finished trick. `cards` and `seats` are in playing order."""

    cards: tuple[Card, ...]
    seats: tuple[int, ...]
    taker: int
