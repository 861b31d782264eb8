"""Moves as programs write them: `{"bid": 3}`, with the kind as the key."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar, cast

from msgspec import Struct, defstruct

from gurka.domain.state.move import Move
from gurka.domain.state.move_kind import MoveKind
from gurka.domain.state.value_type import ValueType

S = TypeVar("S", bound=Struct)


def with_move_fields(types: Mapping[ValueType, Any]) -> Callable[[type[S]], type[S]]:
    """Give a record an optional field for each kind of move, of these types."""

    def extend(record: type[S]) -> type[S]:
        fields = [(kind.value, types[kind.value_type] | None, None) for kind in MoveKind]
        about = {"__doc__": record.__doc__}
        return cast(type[S], defstruct(record.__name__, fields, bases=(record,), namespace=about))

    return extend


def only_move(record: Struct) -> Move | None:
    """None unless exactly one of those fields is filled in."""
    given = [Move(kind, value) for kind in MoveKind if (value := getattr(record, kind)) is not None]
    return given[0] if len(given) == 1 else None
