from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any

from sqlalchemy import Connection, Select, Table
from sqlalchemy.sql import ClauseElement


class Database(ABC):
    """Transactions on one database. Its failures come out as `StoreError`."""

    @abstractmethod
    def reading(self) -> AbstractContextManager[Connection]:
        """A connection that sees the database as of one moment."""

    @abstractmethod
    def writing(self) -> AbstractContextManager[Connection]:
        """A transaction that is durable once the block ends, and undone if the block raises."""

    @abstractmethod
    def fetch(self, statement: ClauseElement, values: Mapping[str, Any]) -> Sequence[Any]:
        """The rows of a statement that is built once and run often, as plain tuples."""

    @abstractmethod
    def among(self, query: Select[Any], keys: Collection[object]) -> Sequence[Any]:
        """The rows of a query, built once and with no WHERE, whose first column is among `keys`."""

    @abstractmethod
    def changed(self) -> bool:
        """Whether another connection may have written since the last call."""

    @abstractmethod
    def insert(self, table: Table, rows: Sequence[tuple[Any, ...]]) -> None:
        """Within a transaction. Each row has a value for every column, in the table's order."""

    @abstractmethod
    def erase(self) -> None:
        """Leave no trace in the files of what has been deleted or overwritten."""

    @abstractmethod
    def close(self) -> None:
        """Let go of the file."""
