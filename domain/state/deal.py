from msgspec import Struct

from gurka.domain.cards.card import Card
from gurka.domain.state.trump import Trump


class Deal(Struct, frozen=True, omit_defaults=True):
    round: int
    leader: int  # who acts first
    hands: tuple[tuple[Card, ...], ...]  # by seat, in the order dealt
    stock: tuple[Card, ...] = ()  # in drawing order
    trump: Trump | None = None
    given: bool = False  # supplied from outside, rather than derived from the secret
