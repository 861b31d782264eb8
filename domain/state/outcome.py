from msgspec import Struct


class Outcome(Struct, frozen=True, omit_defaults=True):
    places: tuple[int, ...]  # by side
    losers: tuple[int, ...]  # sides
    reason: str
    figures: tuple[str | int, ...] = ()
