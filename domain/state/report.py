from msgspec import Struct


class Report(Struct, frozen=True, omit_defaults=True):
    """What a scorekeeper says of a round played with real cards: its last cards, or its points."""

    cards: tuple[str | None, ...] = ()  # by seat: a card, or only its rank
    leader: int | None = None  # who led to the last trick
    points: tuple[int | None, ...] = ()  # by side
    whole: bool = False  # the points are final totals, and the rounds are not known
    left: tuple[int, ...] = ()  # seats that left the table after it
    last: bool = False  # the table stopped after it, whatever the rules say
