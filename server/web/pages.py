"""The pages. Lists and figures are filled in here, and tables are drawn in the browser."""

import re
from collections.abc import Collection
from typing import Any
from urllib.parse import urlencode

import jinja2
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from gurka.domain.games.keys import is_named
from gurka.domain.state.origin import Origin
from gurka.domain.wording import counted, duration
from gurka.events.move_events import KINDS_BY_EVENT_NAME
from gurka.server.http.auth import Guest, Me, ThisServer
from gurka.server.http.cookies import renew_cookies
from gurka.server.http.responses import Caller
from gurka.server.http.routes.accounts import account
from gurka.server.http.routes.statistics import Filters
from gurka.server.live.messages import to_json
from gurka.service.matches.book_games import latest_setup, named_games
from gurka.service.matches.starting import DEFAULT_BOT, usual_seats
from gurka.service.matches.tagging import all_tags
from gurka.service.players.editing import list_players
from gurka.service.players.names import labels
from gurka.service.scorepads.typed_reports import LANGUAGES
from gurka.service.services import Services
from gurka.service.stats.comparing import head_to_head
from gurka.service.stats.standings import profile, standings
from gurka.service.tables.access import is_member, table_view
from gurka.service.tables.listing import my_matches, open_tables

pages = APIRouter(include_in_schema=False)
_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("gurka.server.web"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
)
_TEMPLATES.filters.update(
    labels=labels, duration=duration, counted=counted, json=lambda value: to_json(value).decode()
)
_MOVES = {
    kind: {"event": event, "valueType": kind.value_type, "verb": kind.verb, "prompt": kind.prompt}
    for event, kind in KINDS_BY_EVENT_NAME.items()
}
_TEMPLATES.globals.update(zip=zip, moves=_MOVES)
_HEADINGS = {401: "You need a link to get in", 403: "This table is private", 404: "Nothing is here"}


def page(
    request: Request, template: str, me: Caller | None, status: int = 200, **values: Any
) -> Response:
    def address(path: str, **changes: str) -> str:
        """With this page's filters. An empty value drops one."""
        kept = [(k, v) for k, v in request.query_params.multi_items() if k not in changes]
        return f"{path}?{urlencode([(k, v) for k, v in (*kept, *changes.items()) if v])}"

    html = _TEMPLATES.get_template(f"{template}.html").render(
        me=me and me.player.name, query=request.query_params, address=address, **values
    )
    response = HTMLResponse(html, status)
    if me:
        renew_cookies(request.app.state.server.settings, request, response)
    return response


def error_page(request: Request, status: int, words: str) -> Response:
    heading = _HEADINGS.get(status, "That did not work")
    return page(
        request, "error", None, status, heading=heading, words=words, signed_out=status == 401
    )


@pages.get("/")
async def home(server: ThisServer, me: Guest, request: Request) -> Response:
    if me is None:
        return page(
            request, "error", None, heading="Welcome to the table", words="", signed_out=True
        )

    def look(s: Services) -> dict[str, Any]:
        mine = my_matches(s.matches, me.player, 30)
        others = [m for m in open_tables(s.matches, me.player, 40) if m not in mine][:10]
        games = _titles(s, {match.game for match in (*mine, *others)})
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
    def look(s: Services) -> dict[str, Any]:
        view = table_view(s.matches, match, me.player)
        member = is_member(s.matches, match, me.player)
        return {"view": view, "member": member, "names": _names(s) if view.report else []}

    found = await server.reader.run(look)
    replaying = request.url.path.endswith("/replay") and found["view"].round
    template = "pad" if found["view"].report else "replay" if replaying else "table"
    return page(request, template, me, bot=DEFAULT_BOT, **found)


@pages.get("/stats")
@pages.get("/stats/player")
@pages.get("/stats/versus")
async def figures(server: ThisServer, me: Me, request: Request, asked: Filters) -> Response:
    query, template = request.query_params, request.url.path.rpartition("/")[2]
    name, bots, fewest = (
        query.get("name") or me.player.name,
        "bots" in query,
        query.get("min_matches", ""),
    )

    def look(s: Services) -> dict[str, Any]:
        found: object
        if template == "player":
            found = profile(s.stats, name, asked, bots)
        elif template == "versus":
            found = head_to_head(s.stats, name, query.get("other", ""), asked)
        else:
            found = standings(
                s.stats, asked, bots, int(fewest) if re.fullmatch("[0-9]{1,9}", fewest) else 1
            )
        return {
            "found": found,
            "tags": all_tags(s.matches, me.player.id),
            "games": _titles(s, ())
            | {g.key: g.title for g in named_games(s.matches, me.player.id)},
            "names": _names(s),
        }

    return page(
        request, template, me, name=name, origins=list(Origin), **await server.slow_reader.run(look)
    )


def _titles(s: Services, keys: Collection[str]) -> dict[str, str]:
    """By key: of the games on offer, and of those among `keys` that the club has named."""
    setups = (latest_setup(s.matches, key, void_too=True) for key in keys if is_named(key))
    named = {setup.game: setup.title for setup in setups if setup}
    return {game.key: game.title for game in s.engine.games.all()} | named


def _names(s: Services) -> list[str]:
    return [member.name for member in list_players(s.accounts.roster)]
