from msgspec import Struct


class Hint(Struct, frozen=True):
    kind: str
    choice: tuple[str | int, ...]  # one card, bid or suit, or the cards to pass
