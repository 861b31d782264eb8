from msgspec import Struct

from gurka.domain.cards.card import Card


class Aims(Struct, frozen=True):
    """What a rule set rewards, as found by putting questions to its rules."""

    points: float  # 1 if a higher total places better, and -1 if a lower one does
    counters: dict[str, float]  # what one more of each is worth, in stakes
    stake: float = 1.0  # the points that a round typically swings
    trick: float = 0.0  # the points for taking a trick, whatever is in it
    cards: dict[Card, float] = {}  # and for taking each card
    overtrick: tuple[float, float] = (0.0, 0.0)  # one trick too many: on a bid of 0, and on others
    keep_high: bool = True
