"""A season's league: its part of the leaderboard's page, and one player's points."""

from typing import Any

from fastapi import Request, Response

from gurka.server.http.auth import Me, ThisServer
from gurka.server.web.filtered import filtered_page
from gurka.server.web.rendering import pages
from gurka.service.matches.selection import Selection
from gurka.service.seasons.leagues import league, league_account
from gurka.service.seasons.saving import (
    games_to_choose,
    has_public_matches,
    may_change_scheme,
    saved_scheme,
)
from gurka.service.services import Services


def season_section(s: Services, asked: Selection, bots: bool) -> dict[str, Any] | None:
    """What `season.html` shows, on the page of one tag."""
    if len(asked.tags) != 1 or asked.viewer is None:
        return None
    saved = saved_scheme(s.matches, asked.tags[0])
    return {
        "tag": saved.tag if saved else asked.tags[0],
        "saved": saved,
        "league": league(s.stats, asked, bots=bots) if saved else None,
        "games": games_to_choose(s.matches, asked.tags[0], asked.viewer),
        "public": has_public_matches(s.matches, asked.tags[0]),
        "may_change": may_change_scheme(s.matches, asked.tags[0], asked.viewer),
    }


@pages.get("/stats/points")
async def points_page(server: ThisServer, me: Me, request: Request) -> Response:
    name = request.query_params.get("name") or me.player.name

    def look(s: Services, asked: Selection) -> dict[str, Any]:
        found = league_account(s.stats, name, asked, bots="bots" in request.query_params)
        return {"found": found, "name": found.player}

    return await filtered_page(server, me, request, "points", look, name=name)
