from msgspec import Struct

from gurka.domain.cards.card import Card


class CardsDrawn(Struct, frozen=True):
    """`cards` come off the top of the stock, each to the seat at the same position."""

    seats: tuple[int, ...]
    cards: tuple[Card, ...]
