"""Pages with filters. One that cannot be used leaves the page and its form, and says why."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple

from fastapi import Request, Response

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.errors.bad_rules import BadRules
from gurka.domain.errors.not_found import NotFound
from gurka.server.http.addresses import parameters
from gurka.server.http.errors import status_of
from gurka.server.http.responses import Caller
from gurka.server.http.searches import selection_for
from gurka.server.server import Server
from gurka.server.web.rendering import page
from gurka.service.archive.filter_specs import FILTERS, STATISTICS_FILTERS
from gurka.service.matches.book_games import game_titles
from gurka.service.matches.selecting import match_filter
from gurka.service.matches.selection import Selection
from gurka.service.matches.tagging import all_tags
from gurka.service.players.editing import list_players
from gurka.service.services import Services

_MISTAKES = (BadInput, BadRules, NotFound)


class Problem(NamedTuple):
    field: str | None  # the filter at fault, if it is one
    words: str


async def filtered_page(
    server: Server,
    me: Caller,
    request: Request,
    template: str,
    look: Callable[[Services, Selection], dict[str, Any]],
    filters: Collection[str] = STATISTICS_FILTERS,
    **values: Any,
) -> Response:
    """For a template that extends `filtered.html`, whose `results` get what `look` returns.

    If a filter is wrong, or `look` refuses, the page has a `problem` in place of those.
    """
    given = parameters(request.query_params)
    written = [(name, value) for name, value in given if name in filters]

    def work(s: Services) -> tuple[int, dict[str, Any]]:
        form = {
            "given": given,
            "tags": all_tags(s.matches, me.player.id),
            "games": game_titles(s.matches, me.player.id),
            "names": [member.name for member in list_players(s.accounts.roster)],
        }
        try:
            return 200, form | {"problem": None} | look(s, selection_for(me, written))
        except _MISTAKES as error:
            problem = Problem(_at_fault(s, me, written, str(error)), str(error))
            return status_of(error), form | {"problem": problem}

    status, found = await server.slow_reader.run(work)
    return page(request, template, me, status, **values | found)


def _at_fault(
    s: Services, me: Caller, written: Iterable[tuple[str, str]], words: str
) -> str | None:
    """The first filter that, with those before it, is refused in these words."""
    tried: list[tuple[str, str]] = []
    for name in FILTERS:
        if own := [pair for pair in written if pair[0] == name]:
            try:
                match_filter(s.matches, selection_for(me, tried + own))
                tried += own
            except _MISTAKES as error:
                if str(error) == words:
                    return name
    return None
