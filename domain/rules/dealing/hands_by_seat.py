from collections.abc import Callable, Sequence

from gurka.domain.errors.bad_rules import BadRules
from gurka.domain.rules.dealing.dealing import Dealing
from gurka.domain.rules.dealing.sizes import in_words, pick, span
from gurka.domain.wording import counted, listed


class HandsBySeat(Dealing):
    # Bounds are checked in `span`: msgspec 0.23 crashes on a bounded int in a union with a pair.
    def __init__(self, *, sizes: list[int | list[int]]) -> None:
        self._sizes = [span(size) for size in sizes]

    def hand_sizes(self, number: int, seats: int, chance: Callable[[int], int]) -> Sequence[int]:
        if seats != len(self._sizes):
            given = counted(len(self._sizes), "seat")
            raise BadRules(f"The game gives hand sizes for {given}, and there are {seats}.")
        return [pick(sizes, chance) for sizes in self._sizes]

    def describe(self) -> str:
        sizes = listed(map(in_words, self._sizes))
        return f"The seats get {sizes} cards. A player with none left is skipped."
