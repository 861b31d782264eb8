from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from gurka.service.ports.engine import Kit

T = TypeVar("T")


def each(
    kit: Kit, work: Callable[[Kit, Any], T], items: Iterable[object], jobs: int
) -> Iterator[T]:
    """The results in order, from that many processes if the rules can be sent to them."""
    if kit.workers and jobs > 1:
        return kit.workers(work, items, jobs)
    return (work(kit, item) for item in items)
