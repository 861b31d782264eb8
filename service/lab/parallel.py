from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from gurka.service.ports.engine import Engine

T = TypeVar("T")


def each(
    engine: Engine, work: Callable[[Engine, Any], T], items: Iterable[object], jobs: int
) -> Iterator[T]:
    """The results in order, from that many processes if the rules can be sent to them."""
    if engine.workers and jobs > 1:
        return engine.workers(work, items, jobs)
    return (work(engine, item) for item in items)
