"""The pieces of bulk statements that both databases share. Only the schema's names go in."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Column, Delete, Dialect, Select, Table


def column_list(names: Iterable[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)


@cache
def where_column(
    statement: Select[Any] | Delete, column: Column[Any] | None, dialect: Dialect
) -> str:
    """The statement, up to the operator of a WHERE."""
    sql = statement.compile(dialect=dialect, compile_kwargs={"literal_binds": True})
    return f"{sql} WHERE {statement.exported_columns[0] if column is None else column}"


def update_clauses(
    table: Table, where: Sequence[str], changed: Sequence[str], value: str
) -> tuple[str, str]:
    """SET and WHERE, with `value` as the pattern for a row's nth value, from 1."""
    pairs = [f'"{name}" = {value.format(n)}' for n, name in enumerate((*where, *changed), 1)]
    return ", ".join(pairs[len(where) :]), " AND ".join(
        f"{table.name}.{p}" for p in pairs[: len(where)]
    )


@cache
def adding_clause(table: Table) -> str:
    others = [column.name for column in table.c if not column.primary_key]
    sums = ", ".join(f'"{name}" = {table.name}."{name}" + excluded."{name}"' for name in others)
    keys = column_list(column.name for column in table.primary_key)
    return f" ON CONFLICT ({keys}) DO UPDATE SET {sums}"
