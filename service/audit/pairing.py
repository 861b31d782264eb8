from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

A = TypeVar("A")
B = TypeVar("B")


def paired(
    left: Iterable[tuple[Any, A]], right: Iterable[tuple[Any, B]]
) -> Iterator[tuple[Any, A | None, B | None]]:
    """Each key of two sorted streams, with its value in either. Neither is held in memory."""
    lefts, rights = iter(left), iter(right)
    one, other = next(lefts, None), next(rights, None)
    while one or other:
        if one and other and one[0] == other[0]:
            yield one[0], one[1], other[1]
            one, other = next(lefts, None), next(rights, None)
        elif one and (not other or one[0] < other[0]):
            yield one[0], one[1], None
            one = next(lefts, None)
        elif other:
            yield other[0], None, other[1]
            other = next(rights, None)
