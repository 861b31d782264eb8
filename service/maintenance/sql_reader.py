from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager

Rows = tuple[Sequence[str], Iterator[Sequence[object]]]


class SqlReader(ABC):
    @abstractmethod
    def query(self, sql: str) -> AbstractContextManager[Rows]:
        """Column names and a stream of rows. It cannot write, whatever it is given."""
