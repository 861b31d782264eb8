"""Insights. Each is of the first `player` in the query, or else of the club."""

from gurka.server.http.auth import Me, ThisServer
from gurka.server.http.endpoints import endpoint
from gurka.server.http.routes.statistics import Filters
from gurka.service.insights.asking import insight, measures_on_offer
from gurka.service.insights.fair_cards import fair_cards
from gurka.service.insights.fairness import Fairness
from gurka.service.insights.highlighting import highlights
from gurka.service.insights.highlights import Highlights
from gurka.service.insights.insight_row import InsightRow


@endpoint("GET /insights")
async def one_insight(
    server: ThisServer,
    me: Me,
    asked: Filters,
    measure: str,
    by: str = "player",
    bots: bool = False,
    running: bool = False,
) -> list[InsightRow]:
    """A measure with its 95% interval, by game and by the groups of a split."""
    found = await server.slow_reader.run(
        lambda s: insight(s.stats, measure, by, asked, bots, running)
    )
    return found.rows


@endpoint("GET /insights/measures")
async def measures(server: ThisServer, me: Me, asked: Filters) -> dict[str, str]:
    """The titles, by key, of those that the latest of these matches have."""
    found = await server.slow_reader.run(lambda s: measures_on_offer(s.stats, asked))
    return {measure.key: measure.title for measure in found}


@endpoint("GET /stats/highlights")
async def what_matters(server: ThisServer, me: Me, asked: Filters) -> list[Highlights]:
    """By game: bids made, scoring lines and the like."""
    return await server.slow_reader.run(lambda s: highlights(s.stats, asked))


@endpoint("GET /stats/cards")
async def cards(
    server: ThisServer, me: Me, asked: Filters, bots: bool = False, running: bool = False
) -> list[Fairness]:
    """Each player's cards, against what a fair shuffle gives."""
    return await server.slow_reader.run(lambda s: fair_cards(s.stats, asked, bots, running))
