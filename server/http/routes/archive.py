"""Finding matches, and changing many at once."""

from typing import Annotated

from fastapi import Query, Request, Response
from msgspec.structs import replace

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.state.status import Status
from gurka.server.http.addresses import address
from gurka.server.http.auth import Me, ThisServer
from gurka.server.http.endpoints import endpoint
from gurka.server.http.errors import reply
from gurka.server.http.requests import BulkRequest, BulkTagRequest, BulkVoidRequest
from gurka.server.http.responses import Caller
from gurka.server.http.searches import Search, selection_for
from gurka.server.server import Server
from gurka.service.archive.bulk import check_size, found_ids, tag_matches, void_matches
from gurka.service.archive.bulk_account import BulkAccount
from gurka.service.archive.filter_specs import filters_in
from gurka.service.archive.searching import cursor_at, search_archive
from gurka.service.matches.selecting import only_counted
from gurka.service.ports.match_summary import MatchSummary
from gurka.service.services import Services
from gurka.service.tables.listing import AT_TABLES, my_matches, visible_matches

Cursor = Annotated[str | None, Query(description="From a `Link` header, or a match's id.")]


@endpoint("GET /matches", gives=list[MatchSummary])
async def list_tables(
    server: ThisServer,
    me: Me,
    request: Request,
    asked: Search,
    mine: bool = True,
    status: Annotated[tuple[Status, ...], Query(max_length=len(Status))] = (),
    limit: Annotated[int, Query(ge=1, le=500)] = 50,
    offset: Annotated[int, Query(ge=0, le=1_000_000)] = 0,
    before: Cursor = None,
    after: Cursor = None,
    oldest: bool = False,
) -> Response:
    """Yours, with those waiting for you first. With `mine=false`, all that you may see.

    With a filter they are newest first, and simulated ones come only if `origin` asks for them.
    The `Link` header leads to the `next` page.
    """

    def link(**place: object) -> str:
        anywhere = dict.fromkeys(("offset", "before", "after", "oldest"), "")
        return address(request.query_params, request.url.path, **anywhere | place)

    if not (filters_in(asked) or before or after or oldest):
        by_key = bool(status) or not mine

        def listing(s: Services) -> list[MatchSummary]:
            if by_key:
                return visible_matches(s.matches, me.player, status, limit + 1, mine, offset)
            return my_matches(s.matches, me.player, limit + 1, offset)

        found = await (server.slow_reader if offset else server.reader).run(listing)
        if len(found) <= limit:
            return reply(found)
        on = link(before=cursor_at(found[limit - 1])) if by_key else link(offset=offset + limit)
        return _linked(found[:limit], {"next": on})
    if offset:
        words = "A search has no offset. Follow the Link header, or give `before`."
        raise BadInput(words, "bad_cursor")
    origins = asked.origins or (() if only_counted(asked) else AT_TABLES)
    wanted = replace(asked, statuses=status, own=mine, origins=origins)
    page = await server.slow_reader.run(
        lambda s: search_archive(
            s.matches, wanted, before=before, after=after, oldest=oldest, size=limit
        )
    )
    links: dict[str, str] = {}
    if page.older and page.matches:
        links |= {"next": link(before=cursor_at(page.matches[-1])), "last": link(oldest=1)}
    if page.newer and page.matches:
        links["prev"] = link(after=cursor_at(page.matches[0]))
    response = _linked(page.matches, links)
    response.headers["X-Total-Count"] = str(page.total)
    return response


@endpoint("POST /archive/tags")
async def tag_many(server: ThisServer, me: Me, body: BulkTagRequest) -> BulkAccount:
    """`add` and `remove` tags, where you sit or are the host. Other matches are `left_out`."""

    def work(s: Services) -> BulkAccount:
        ids = _chosen(server, s, me, body)
        return tag_matches(s.matches, ids, body.add, body.remove, me.player, body.preview)

    return await server.slow_reader.run(work)


@endpoint("POST /archive/void")
async def void_many(server: ThisServer, me: Me, body: BulkVoidRequest) -> BulkAccount:
    """Void or, with `undo`, restore those whose score you may keep. Others are `left_out`."""

    def work(s: Services) -> BulkAccount:
        ids = _chosen(server, s, me, body)
        return void_matches(s.matches, ids, body.reason, body.undo, me.player, body.preview)

    return await server.slow_reader.run(work)


def _chosen(server: Server, s: Services, me: Caller, body: BulkRequest) -> list[str]:
    most = server.settings.limits.bulk
    if body.search is not None and body.matches is None:
        return found_ids(s.matches, selection_for(me, body.search.items()), most)
    if body.matches is None or body.search is not None:
        raise BadInput("Give either `matches` or a `search`.", "malformed")
    check_size(len(body.matches), most)
    return body.matches


def _linked(found: list[MatchSummary], links: dict[str, str]) -> Response:
    response = reply(found)
    if links:
        response.headers["Link"] = ", ".join(f'<{to}>; rel="{rel}"' for rel, to in links.items())
    return response
