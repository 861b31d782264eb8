"""A search's filters, as the parameters of an address."""

from collections.abc import Iterable
from inspect import Parameter, Signature
from typing import Annotated, Any

from fastapi import Depends, Query
from msgspec.structs import replace

from gurka.server.http.auth import Me
from gurka.server.http.responses import Caller
from gurka.service.archive.filter_spec import FilterSpec
from gurka.service.archive.filter_specs import FILTERS, read_filters
from gurka.service.matches.selection import Selection


def selection_for(me: Caller, written: Iterable[tuple[str, object]]) -> Selection:
    """Nobody on the network may name a file, or see other people's private tables."""
    return replace(read_filters(written), paths=False, viewer=me.player.id)


async def _search(me: Caller, **given: str | list[str] | None) -> Selection:
    """An empty field of a form filters nothing."""
    filled = (
        (name, list(filter(None, value)) if isinstance(value, list) else value or None)
        for name, value in given.items()
    )
    return selection_for(me, filled)


def _parameter(spec: FilterSpec) -> Parameter:
    """All are text here, since `read_filters` checks them."""
    values = ("yes", "no") if spec.kind in ("switch", "yes_no") else spec.choices
    about = f"{spec.about} One of: {', '.join(values)}." if values else spec.about
    kind: Any = list[str] if spec.many else str
    annotation = Annotated[kind | None, Query(description=about)]
    return Parameter(spec.name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


_search.__dict__["__signature__"] = Signature(
    [
        Parameter("me", Parameter.KEYWORD_ONLY, annotation=Me),
        *(_parameter(spec) for spec in FILTERS.values() if spec.name != "status"),
    ]
)
Search = Annotated[Selection, Depends(_search)]  # a route takes `status` itself, as it was released
