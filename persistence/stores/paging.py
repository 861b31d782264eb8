from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, tuple_

from gurka.persistence.database import Database


def pages(
    database: Database, query: Select[Any], keys: Sequence[ColumnElement[Any]], size: int = 1000
) -> Iterator[Sequence[Any]]:
    """Its rows in the order of `keys`, which it selects. No page costs more than the first."""
    rest = query = query.order_by(*keys).limit(size)
    while True:
        with database.reading() as connection:
            page = connection.execute(rest).all()
        if page:
            yield page
        if len(page) < size:
            return
        last = tuple(page[-1]._mapping[key] for key in keys)
        # The first condition adds nothing, but lets an index of that key alone be used.
        rest = query.where(keys[0] >= last[0], tuple_(*keys) > last)
