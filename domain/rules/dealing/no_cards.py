from collections.abc import Callable, Sequence

from gurka.domain.rules.dealing.dealing import Dealing


class NoCards(Dealing):
    """Nothing is dealt: the table plays what it likes, and writes down the points. A player may
    sit a round out or join late, and the table can stop after any round.
    """

    deals = False

    def hand_sizes(self, number: int, seats: int, chance: Callable[[int], int]) -> Sequence[int]:
        return [0] * seats
