"""Insights, and everyone's cards against a fair shuffle."""

from functools import partial
from io import StringIO
from typing import Any, assert_never

from fastapi import Request, Response
from msgspec.structs import astuple, replace

from gurka.domain.state.status import Status
from gurka.records.exports.csv_out import write_csv
from gurka.server.http.auth import Me, ThisServer
from gurka.server.http.routes.insights import one_insight
from gurka.server.http.routes.statistics import Filters
from gurka.server.web.filtered import filtered_page
from gurka.server.web.rendering import pages
from gurka.service.archive.filter_specs import STATISTICS_FILTERS
from gurka.service.insights.asking import (
    insight,
    is_pooled,
    latest_game,
    measures_on_offer,
    why_empty,
)
from gurka.service.insights.axis import positions
from gurka.service.insights.fair_cards import ABOUT_FAIRNESS, NO_DEALS, fair_cards
from gurka.service.insights.insight import Insight
from gurka.service.insights.insight_row import InsightRow
from gurka.service.insights.measures import MEASURES
from gurka.service.insights.split import Split
from gurka.service.matches.selecting import PEOPLES_ORIGINS
from gurka.service.matches.selection import Selection
from gurka.service.services import Services

_FILTERS = [name for name in STATISTICS_FILTERS if name != "player"]  # the subject is `name`


@pages.get("/stats/insights")
async def insights_page(server: ThisServer, me: Me, request: Request) -> Response:
    query = request.query_params
    name = query.get("name") or query.get("player", "")  # as a player's page, or as the API
    bots, running = "bots" in query, "running" in query
    key, by = query.get("measure") or "points", query.get("by") or ("month" if name else "player")

    def look(s: Services, asked: Selection) -> dict[str, Any]:
        asked = replace(asked, players=(name,) if name else ())
        asked = replace(asked, game=asked.game or latest_game(s.stats, asked, running))
        found = insight(s.stats, key, by, asked, bots, running)
        whole = insight(s.stats, key, Split.NOTHING, asked, bots, running).rows
        offered = {
            measure.key: measure for measure in (*measures_on_offer(s.stats, asked), found.measure)
        }
        return {
            "found": found,
            "whole": whole[0] if found.rows else None,
            "game": asked.game,
            "measures": offered.values(),
            "place": positions([*found.rows, *whole], found.measure.scale) if found.rows else None,
            "filters_of": partial(_filters_of, found, asked, running),
        }

    form = {"name": name, "key": key, "by": by, "game": query.get("game"), "splits": list(Split)}
    return await filtered_page(
        server,
        me,
        request,
        "insights",
        look,
        _FILTERS,
        measures=MEASURES.values(),
        why_empty=why_empty,
        is_pooled=is_pooled,
        **form,
    )


@pages.get("/stats/insights.csv")
async def insights_file(
    server: ThisServer,
    me: Me,
    asked: Filters,
    measure: str,
    by: str = "player",
    bots: bool = False,
    running: bool = False,
) -> Response:
    rows = await one_insight(server, me, asked, measure, by, bots, running)
    write_csv(out := StringIO(), [InsightRow.__struct_fields__, *map(astuple, rows)])
    headers = {"content-disposition": 'attachment; filename="insight.csv"'}
    return Response(out.getvalue().encode("utf-8-sig"), media_type="text/csv", headers=headers)


@pages.get("/stats/cards")
async def cards_page(server: ThisServer, me: Me, request: Request) -> Response:
    bots, running = "bots" in request.query_params, "running" in request.query_params

    def look(s: Services, asked: Selection) -> dict[str, Any]:
        return {"found": fair_cards(s.stats, asked, bots, running)}

    return await filtered_page(
        server, me, request, "cards", look, _FILTERS, about=ABOUT_FAIRNESS, no_deals=NO_DEALS
    )


def _filters_of(
    found: Insight, asked: Selection, running: bool, row: InsightRow
) -> dict[str, object]:
    """The archive's, for the matches behind a row."""
    measure, group, by = found.measure, row.group, Split(row.by)
    filters: dict[str, object] = {"game": row.game, "player": found.player}
    filters["measure"] = measure.key if measure.stored else None
    if measure.is_line and not row.value:  # it never happened, so those in which it could have
        filters["measure"] = "points"
    if running and measure.stored:
        statuses, origins = [Status.FINISHED, Status.PLAYING], asked.origins or PEOPLES_ORIGINS
        filters |= {"counted": None, "void": "no", "status": statuses, "origin": origins}
    match by:
        case Split.MONTH | Split.YEAR:
            filters["since"] = max(str(group), asked.since or "")
            filters["until"] = min(str(group), asked.until or "~", key=lambda end: end + "~")
        case Split.SEATS:
            filters["seats"] = group
        case Split.TRUMP | Split.BID | Split.SEAT:
            filters[by] = group
        case Split.OPPONENT | Split.PARTNER:  # for the club, the samples are the other seats'
            filters |= {by.value: group} if found.player else {"player": group, "measure": None}
        case Split.PLAYER:
            filters["player"] = group
        case Split.NOTHING:
            pass
        case _:
            assert_never(by)
    return filters
