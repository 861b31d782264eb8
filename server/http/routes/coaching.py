"""Hints and analysis. The thinking is done in other processes."""

from functools import partial
from typing import Annotated

from fastapi import Query

from gurka.events.types.hint_given import HintGiven
from gurka.server.http.auth import Me, ThisServer
from gurka.server.http.endpoints import endpoint
from gurka.server.http.moves import my_seat
from gurka.server.http.routes.matches import MatchPath
from gurka.service.lab.coaching import Case, advise, cases, hint_question, judge
from gurka.service.lab.decision import Decision
from gurka.service.lab.hint import Hint
from gurka.service.matches.moves import decide_notice
from gurka.service.matches.viewing import find_seat
from gurka.service.services import Services
from gurka.service.tables.access import require_access


@endpoint("POST /matches/{id}/hint")
async def hint(server: ThisServer, me: Me, match: MatchPath) -> Hint:
    """It is recorded that you asked. Between people, the table must have chosen hints."""
    notice = HintGiven(await my_seat(server, match, me))
    committed = await server.writer.commit(match, partial(decide_notice, notice=notice), me.token)
    return await server.bot_pool.run(
        advise, hint_question(server.engine, committed.loaded, notice.seat)
    )


@endpoint("GET /matches/{id}/analysis")
async def analysis(
    server: ThisServer,
    me: Me,
    match: MatchPath,
    round: int,
    seat: Annotated[int | None, Query(ge=0)] = None,
) -> list[Decision]:
    """What each option was worth in a finished round: for a `seat`, or else for the people."""

    def gather(s: Services) -> list[Case]:
        require_access(s.matches, match, me.player)
        return cases(
            s.matches, match, None if seat is None else find_seat(s.matches, match, seat), round
        )

    return [
        await server.bot_pool.run(judge, case, False)
        for case in await server.slow_reader.run(gather)
    ]
