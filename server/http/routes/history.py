"""A match's past: events, the sheet, replay, audit and export."""

import io
from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal, TypeVar

from fastapi import Query, Response

from gurka.domain.errors.bad_input import BadInput
from gurka.events.views.seen_event import SeenEvent
from gurka.events.views.sheet_row import SheetRow
from gurka.records.exports.csv_out import write_csv
from gurka.records.exports.json_lines import export_lines
from gurka.server.http.auth import Me, ThisServer
from gurka.server.http.endpoints import endpoint
from gurka.server.http.responses import Caller
from gurka.server.http.routes.matches import MatchPath
from gurka.service.audit import auditing
from gurka.service.audit.audit import Audit
from gurka.service.matches import replaying
from gurka.service.matches.matches import Matches
from gurka.service.matches.replaying import history_after
from gurka.service.matches.step import Step
from gurka.service.matches.viewing import find_seat, named_rules, score_sheet
from gurka.service.services import Services
from gurka.service.tables.access import require_access
from gurka.service.transfer.exporting import sheet_rows, transcript

T = TypeVar("T")


@endpoint("GET /matches/{id}/events")
async def events(
    server: ThisServer, me: Me, match: MatchPath, after: Annotated[int, Query(ge=0)] = 0
) -> list[SeenEvent]:
    """What you saw, or a spectator did, of the events after a version."""
    return await server.reader.run(
        lambda s: history_after(s.matches, *require_access(s.matches, match, me.player), after)
    )


@endpoint("GET /matches/{id}/sheet")
async def sheet(server: ThisServer, me: Me, match: MatchPath) -> list[SheetRow]:
    return await server.reader.run(_admitted(me, match, score_sheet))


@endpoint("GET /matches/{id}/rules")
async def rules(server: ThisServer, me: Me, match: MatchPath) -> dict[str, str]:
    """This table's rules in words, by name."""
    return await server.reader.run(_admitted(me, match, named_rules))


@endpoint("GET /matches/{id}/replay")
async def replay(
    server: ThisServer,
    me: Me,
    match: MatchPath,
    seat: Annotated[int | None, Query(ge=0)] = None,
    round: int | None = None,
) -> list[Step]:
    """Positions, with all hands or as one `seat` saw them. A live round is as you see it."""

    def steps(s: Services) -> list[Step]:
        loaded, mine = require_access(s.matches, match, me.player)
        if round is None and loaded.state.version > _LONGEST_REPLAY:
            raise BadInput("This match is long. Ask for one round at a time.", "needs_round")
        chosen = None if seat is None else find_seat(s.matches, match, seat)
        return list(replaying.replay(s.matches, match, chosen, False, mine, round))

    return await server.slow_reader.run(steps)


_LONGEST_REPLAY = 5000  # events


@endpoint("GET /matches/{id}/audit")
async def audit(server: ThisServer, me: Me, match: MatchPath, receipt: str | None = None) -> Audit:
    """The verdict, every point's reason, and a receipt for each finished round."""
    return await server.slow_reader.run(
        _admitted(me, match, partial(auditing.audit, receipt=receipt))
    )


@endpoint("GET /matches/{id}/export")
async def export(
    server: ThisServer, me: Me, match: MatchPath, format: Literal["jsonl", "csv"] = "jsonl"
) -> Response:
    """The finished rounds, as `gurka import` reads them, or the score sheet."""

    def written(matches: Matches, match_id: str) -> bytes:
        if format == "jsonl":
            return b"\n".join(export_lines(transcript(matches, match_id))) + b"\n"
        write_csv(out := io.StringIO(), sheet_rows(matches, match_id))
        return out.getvalue().encode("utf-8-sig")

    content = await server.slow_reader.run(_admitted(me, match, written))
    name = {"Content-Disposition": f'attachment; filename="gurka-{match[:8]}.{format}"'}
    return Response(content, 200, name, "text/csv" if format == "csv" else "application/jsonl")


def _admitted(me: Caller, match: str, work: Callable[[Matches, str], T]) -> Callable[[Services], T]:
    return lambda s: work(s.matches, require_access(s.matches, match, me.player)[0].id)
