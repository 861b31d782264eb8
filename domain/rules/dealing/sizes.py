"""Hand sizes that are a number, or the smallest and largest that chance may pick."""

from collections.abc import Callable, Sequence

from gurka.domain.errors.bad_rules import BadRules
from gurka.domain.limits import MAX_HAND
from gurka.domain.wording import quoted


def span(size: int | Sequence[int]) -> range:
    bounds = (size, size) if isinstance(size, int) else size
    if len(bounds) != 2 or not 0 <= bounds[0] <= bounds[1] <= MAX_HAND:
        words = f"a number from 0 to {MAX_HAND}, or [fewest, most]"
        raise BadRules(f"A hand size cannot be {quoted(size)}: expected {words}.")
    return range(bounds[0], bounds[1] + 1)


def pick(sizes: range, chance: Callable[[int], int]) -> int:
    return sizes[chance(len(sizes))] if len(sizes) > 1 else sizes[0]


def in_words(sizes: range) -> str:
    return f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else str(sizes[0])
