"""Leagues, the schemes that are saved with seasons, and reports. A tag may hold a slash."""

from typing import Annotated

from fastapi import Depends, Query, Response
from fastapi.responses import HTMLResponse

from gurka.records.reports.html_report import file_name, report_html
from gurka.server.http.auth import Me, ThisServer
from gurka.server.http.endpoints import endpoint
from gurka.server.http.routes.statistics import Filters, Many
from gurka.service.seasons import leagues, saving
from gurka.service.seasons.league_account import LeagueAccount
from gurka.service.seasons.league_row import LeagueRow
from gurka.service.seasons.reporting import season_report
from gurka.service.seasons.saved_scheme import SavedScheme
from gurka.service.seasons.scheme import Per
from gurka.service.seasons.written_scheme import WrittenScheme
from gurka.service.services import Services


async def _written(
    points: Annotated[
        tuple[str, ...], Query(max_length=20, description="Such as `5,3,1`, or `4=6,4,2`.")
    ] = (),
    best: int | None = None,
    attendance: str | None = None,
    per: Per | None = None,
    game: Many = (),
) -> WrittenScheme:
    lists, games = tuple(filter(None, points)), tuple(filter(None, game))
    return WrittenScheme(
        points=lists, best=best, attendance=attendance or None, per=per, games=games
    )


Written = Annotated[WrittenScheme, Depends(_written)]


@endpoint("GET /league")
async def league(
    server: ThisServer, me: Me, asked: Filters, written: Written, bots: bool = False
) -> list[LeagueRow]:
    """Over the matches that you may see: by these points, the tag's scheme, or else 3, 2, 1."""
    table = await server.slow_reader.run(lambda s: leagues.league(s.stats, asked, written, bots))
    return table.rows


@endpoint("GET /league/player")
async def league_account(
    server: ThisServer, me: Me, name: str, asked: Filters, written: Written, bots: bool = False
) -> LeagueAccount:
    """How a player's points add up: which results count, and which are dropped."""
    return await server.slow_reader.run(
        lambda s: leagues.league_account(s.stats, name, asked, written, bots)
    )


@endpoint("GET /league/schemes")
async def saved_schemes(server: ThisServer, me: Me) -> list[SavedScheme]:
    """Those of the seasons in which you may see a match."""
    return await server.slow_reader.run(lambda s: saving.saved_schemes(s.matches, me.player.id))


@endpoint("PUT /league/schemes")
async def save_scheme(server: ThisServer, me: Me, tag: str, body: WrittenScheme) -> SavedScheme:
    """For those who play in the season, or host its matches. It goes in the record of changes."""
    return await server.slow_reader.run(
        lambda s: saving.save_scheme(s.matches, tag, body, me.player.name, me.player.id)
    )


@endpoint("DELETE /league/schemes")
async def remove_scheme(server: ThisServer, me: Me, tag: str) -> SavedScheme:
    """For those who may save one. Answers with the scheme that the season had."""
    return await server.slow_reader.run(
        lambda s: saving.remove_scheme(s.matches, tag, me.player.name, me.player.id)
    )


@endpoint("GET /report", gives=HTMLResponse)
async def report_file(
    server: ThisServer,
    me: Me,
    asked: Filters,
    written: Written,
    bots: bool = False,
    title: str | None = None,
    public: bool = False,
) -> Response:
    """One HTML file, of the matches that you may see or, if `public`, that everyone may."""

    def write(s: Services) -> Response:
        made = season_report(s.stats, asked, written, bots, title, public)
        saved = {"Content-Disposition": f'attachment; filename="{file_name(made)}"'}
        return HTMLResponse(report_html(made), headers=saved)

    return await server.slow_reader.run(write)
