"""Keeping score for real cards. The host of a pad and everyone at its table may write in it."""

from collections.abc import Callable
from typing import TypeVar

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.state.terms import Terms
from gurka.events.views.view import View
from gurka.server.http.auth import Me, ThisServer
from gurka.server.http.endpoints import endpoint
from gurka.server.http.requests import (
    CorrectionRequest,
    EntryRequest,
    LeaveRequest,
    PadRequest,
    ReportRequest,
    VoidRequest,
)
from gurka.server.http.responses import Caller
from gurka.server.http.routes.matches import MatchPath, show_match
from gurka.server.server import Server
from gurka.server.workers.polling import publish_new_events, run_and_publish
from gurka.service.matches.matches import Matches
from gurka.service.scorepads.correcting import correct, preview
from gurka.service.scorepads.correction import Correction
from gurka.service.scorepads.effect import Effect
from gurka.service.scorepads.scorekeeping import (
    call_match,
    leave_table,
    report_round,
    void_match,
)
from gurka.service.scorepads.written_round import WrittenRound
from gurka.service.services import Services
from gurka.service.tables.access import require_scorekeeper
from gurka.service.tables.seating import set_scorepad

T = TypeVar("T")


@endpoint("POST /scorepads", 201)
async def create_scorepad(server: ThisServer, me: Me, body: PadRequest) -> View:
    """A match that is played with real cards."""
    terms, most = Terms(me.player.id, private=body.private), server.settings.limits.tables
    pad = (body.game, body.options, body.seats, body.date, body.tags)
    match_id = await server.writer.run(lambda s: set_scorepad(s.matches, *pad, terms, most))
    return await show_match(server, me, match_id)


@endpoint("POST /matches/{id}/reports")
async def report(server: ThisServer, me: Me, match: MatchPath, body: ReportRequest) -> View:
    """The next round."""
    written = _written(body) or WrittenRound()
    await _write(
        server, me, match, lambda matches: report_round(matches, match, written, body.version)
    )
    return await show_match(server, me, match)


@endpoint("POST /matches/{id}/leavers")
async def leave(server: ThisServer, me: Me, match: MatchPath, body: LeaveRequest) -> View:
    """A player leaves between rounds, and places last."""
    await _write(
        server, me, match, lambda matches: leave_table(matches, match, body.seat, body.version)
    )
    return await show_match(server, me, match)


@endpoint("POST /matches/{id}/end")
async def end(server: ThisServer, me: Me, match: MatchPath, body: EntryRequest) -> View:
    """Stop here, with places by the standings."""
    await _write(server, me, match, lambda matches: call_match(matches, match, body.version))
    return await show_match(server, me, match)


@endpoint("POST /matches/{id}/corrections")
async def amend(server: ThisServer, me: Me, match: MatchPath, body: CorrectionRequest) -> Effect:
    """Correct a round, a player or the date. Your name and the `reason` stay on the record."""
    same = ("round", "insert", "drop", "player", "stayed", "reopen")
    asked = Correction(written=_written(body), day=body.date, **{n: getattr(body, n) for n in same})

    def work(s: Services) -> Effect:
        require_scorekeeper(s.matches, match, me.player)
        if body.preview:
            return preview(s.matches, match, asked)
        return correct(s.matches, match, asked, me.player.name, body.reason, body.version)

    # Not on the writer's thread, since every later round is scored again.
    effect = await server.slow_reader.run(work)
    if not body.preview:
        await publish_new_events(server, match)
    return effect


@endpoint("POST /matches/{id}/void")
async def void(server: ThisServer, me: Me, match: MatchPath, body: VoidRequest) -> View:
    """Take the match out of all statistics or, with `undo`, bring it back."""
    by = me.player.name
    await _write(
        server, me, match, lambda matches: void_match(matches, match, by, body.reason, body.undo)
    )
    return await show_match(server, me, match)


def _written(body: ReportRequest) -> WrittenRound | None:
    if body.cards is not None and body.points is not None:
        raise BadInput("Give cards or points, but not both.", "bad_report")
    if body.cards is None and body.points is None:
        return None
    return WrittenRound(cards=body.cards, points=body.points, leader=body.leader)


async def _write(server: Server, me: Caller, match: str, work: Callable[[Matches], T]) -> T:
    def checked(matches: Matches) -> T:
        require_scorekeeper(matches, match, me.player)
        return work(matches)

    return await run_and_publish(server, match, checked)
