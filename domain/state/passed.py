from msgspec import Struct

from gurka.domain.cards.card import Card


class Passed(Struct, frozen=True):
    seat: int
    to: int
    cards: tuple[Card, ...]
