"""The filters of a search in words, each with the address of the search without it."""

from collections.abc import Mapping
from typing import NamedTuple

from starlette.datastructures import QueryParams

from gurka.server.http.addresses import parameters, with_query
from gurka.service.archive.filter_specs import FILTERS, yes_or_no


class Chip(NamedTuple):
    words: str
    without: str


def chips(query: QueryParams, games: Mapping[str, str]) -> list[Chip]:
    given = parameters(query)
    active = []
    for spec in FILTERS.values():
        own = [pair for pair in given if pair[0] == spec.name]
        active += own if spec.many else own[-1:]
    return [
        Chip(_words(*pair, games), with_query("/archive", _usable([*active[:n], *active[n + 1 :]])))
        for n, pair in enumerate(active)
    ]


def _words(name: str, value: str, games: Mapping[str, str]) -> str:
    spec = FILTERS[name]
    if spec.kind not in ("switch", "yes_no"):
        return f"{spec.label}: {games.get(value, value) if name == 'game' else value}"
    answer = yes_or_no(value)
    return {"yes": spec.label, "no": f"Not {spec.label.lower()}"}.get(
        answer, f"{spec.label}: {value}"
    )


def _usable(pairs: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """A filter goes with the one that it needs, so that removing one never leads to a refusal."""
    names = {name for name, _ in pairs}
    return [pair for pair in pairs if names.issuperset(FILTERS[pair[0]].needs)]
