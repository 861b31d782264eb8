"""The front page, the ways in, and the pages of a table."""

from typing import Any

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from gurka.server.http.addresses import address
from gurka.server.http.auth import Guest, Me, ThisServer
from gurka.server.http.routes.accounts import account
from gurka.server.web.rendering import page, pages
from gurka.service.matches.book_games import titles_with
from gurka.service.matches.selecting import LAST, last_match
from gurka.service.matches.starting import DEFAULT_BOT, usual_seats
from gurka.service.players.editing import list_players
from gurka.service.scorepads.typed_reports import LANGUAGES
from gurka.service.services import Services
from gurka.service.tables.access import is_member, table_view
from gurka.service.tables.listing import my_matches, open_tables


@pages.get("/")
async def home(server: ThisServer, me: Guest, request: Request) -> Response:
    if me is None:
        return page(
            request, "error", None, heading="Welcome to the table", words="", signed_out=True
        )

    def look(s: Services) -> dict[str, Any]:
        mine = my_matches(s.matches, me.player, 30)
        others = [m for m in open_tables(s.matches, me.player, 40) if m not in mine][:10]
        games = titles_with(s.matches, {match.game for match in (*mine, *others)})
        seats = {game.key: usual_seats(s.engine, game.key, {}) for game in s.engine.games.dealt()}
        return {"mine": mine, "others": others, "games": games, "seats": seats}

    return page(request, "home", me, bot=DEFAULT_BOT, **await server.reader.run(look))


@pages.get("/signin")
@pages.get("/join")
async def way_in(me: Guest, request: Request) -> Response:
    return page(request, request.url.path[1:], me)


@pages.get("/new")
async def new_table(me: Me, request: Request) -> Response:
    return page(request, "new", me, pad="pad" in request.query_params, bot=DEFAULT_BOT)


@pages.get("/import")
async def import_page(server: ThisServer, me: Me, request: Request) -> Response:
    limits = server.settings.limits
    return page(request, "import", me, limits=limits, languages=LANGUAGES)


@pages.get("/me")
async def own_page(server: ThisServer, me: Me, request: Request) -> Response:
    return page(request, "me", me, account=await account(server, me))


@pages.get("/m/{match}")
@pages.get("/m/{match}/replay")
async def match_page(server: ThisServer, me: Me, request: Request, match: str) -> Response:
    if match == LAST:
        latest = await server.reader.run(lambda s: last_match(s.matches, me.player))
        path = request.url.path.replace(LAST, latest, 1)
        return RedirectResponse(address(request.query_params, path), 303)

    def look(s: Services) -> dict[str, Any]:
        view = table_view(s.matches, match, me.player)
        member = is_member(s.matches, match, me.player)
        return {"view": view, "member": member, "names": _names(s) if view.report else []}

    found = await server.reader.run(look)
    replaying = request.url.path.endswith("/replay") and found["view"].leader is not None
    template = "pad" if found["view"].report else "replay" if replaying else "table"
    return page(request, template, me, bot=DEFAULT_BOT, **found)


def _names(s: Services) -> list[str]:
    return [member.name for member in list_players(s.accounts.roster)]
