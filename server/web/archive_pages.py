"""The archive."""

from typing import Any

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from gurka.server.http.addresses import address
from gurka.server.http.auth import Me, ThisServer
from gurka.server.web.chips import chips
from gurka.server.web.filtered import filtered_page
from gurka.server.web.rendering import pages
from gurka.service.archive.filter_specs import FILTERS
from gurka.service.archive.searching import archived_games, cursor_at, search_archive
from gurka.service.matches.selection import Selection
from gurka.service.services import Services


@pages.get("/archive")
async def archive(server: ThisServer, me: Me, request: Request) -> Response:
    query = request.query_params
    if any(name in FILTERS and not value for name, value in query.multi_items()):
        return RedirectResponse(address(query, "/archive"), 303)  # without the form's empty fields
    before, after, oldest = query.get("before"), query.get("after"), bool(query.get("oldest"))

    def look(s: Services, asked: Selection) -> dict[str, Any]:
        found = search_archive(s.matches, asked, before=before, after=after, oldest=oldest)
        search = {name: query.getlist(name) for name in FILTERS if name in query}
        return {"found": found, "search": search, "games": archived_games(s.matches, me.player.id)}

    return await filtered_page(
        server, me, request, "archive", look, FILTERS, cursor_at=cursor_at, chips=chips
    )
