"""The record book. Names go in the query, since they may hold a slash."""

from typing import Annotated

from fastapi import Depends, Query

from gurka.domain.state.origin import Origin
from gurka.server.http.auth import Me, ThisServer
from gurka.server.http.endpoints import endpoint
from gurka.service.matches import tagging
from gurka.service.matches.selection import Selection
from gurka.service.stats.comparing import game_report, head_to_head
from gurka.service.stats.game_report import GameReport
from gurka.service.stats.profile import Profile
from gurka.service.stats.rivalry import Rivalry
from gurka.service.stats.standing import Standing
from gurka.service.stats.standings import profile, standings

Many = Annotated[tuple[str, ...], Query(max_length=20)]


async def _selection(
    me: Me,
    game: str | None = None,
    player: Many = (),
    tag: Many = (),
    since: str | None = None,
    until: str | None = None,
    origin: Annotated[tuple[Origin, ...], Query(max_length=len(Origin))] = (),
) -> Selection:
    """An empty field of a form filters nothing."""
    return Selection(
        game=game or None,
        players=tuple(filter(None, player)),
        tags=tuple(filter(None, tag)),
        since=since or None,
        until=until or None,
        origins=origin,
        paths=False,
        viewer=me.player.id,
    )


Filters = Annotated[Selection, Depends(_selection)]


@endpoint("GET /stats")
async def leaderboard(
    server: ThisServer, me: Me, asked: Filters, bots: bool = False, min_matches: int = 1
) -> list[Standing]:
    """By game and rank, over finished matches."""
    return await server.slow_reader.run(lambda s: standings(s.stats, asked, bots, min_matches))


@endpoint("GET /stats/player")
async def player_page(
    server: ThisServer, me: Me, name: str, asked: Filters, bots: bool = False
) -> Profile:
    return await server.slow_reader.run(lambda s: profile(s.stats, name, asked, bots))


@endpoint("GET /stats/versus")
async def versus(server: ThisServer, me: Me, one: str, other: str, asked: Filters) -> list[Rivalry]:
    return await server.slow_reader.run(lambda s: head_to_head(s.stats, one, other, asked))


@endpoint("GET /stats/game")
async def game_figures(server: ThisServer, me: Me, key: str, asked: Filters) -> GameReport:
    """Match length, seat advantage and last cards."""
    return await server.slow_reader.run(lambda s: game_report(s.stats, key, asked))


@endpoint("GET /tags")
async def all_tags(server: ThisServer, me: Me) -> list[str]:
    """Those of the matches that you may see."""
    return await server.reader.run(lambda s: tagging.all_tags(s.matches, me.player.id))
