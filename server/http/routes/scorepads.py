"""Keeping score for real cards. The host of a pad and everyone at its table may write in it."""

from collections.abc import Callable
from typing import TypeVar

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.errors.refused import Refused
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
from gurka.server.workers.polling import run_and_publish
from gurka.service.ports.ports import Ports
from gurka.service.scorepads.correcting import correct, preview
from gurka.service.scorepads.correction import Correction
from gurka.service.scorepads.effect import Effect
from gurka.service.scorepads.scorekeeping import (
    call_match,
    leave_table,
    report_round,
    start_scoring,
    void_match,
)
from gurka.service.scorepads.written_round import WrittenRound
from gurka.service.tables.access import at_table, check_room

T = TypeVar("T")


@endpoint("POST /scorepads", 201)
async def create_scorepad(server: ThisServer, me: Me, body: PadRequest) -> View:
    """A match that is played with real cards."""

    def create(ports: Ports) -> str:
        check_room(ports, me.player, server.settings.limits.tables)
        game, terms = ports.games.by_key(body.game).key, Terms(me.player.id, private=body.private)
        return start_scoring(ports, game, body.options, body.seats, body.date, body.tags, terms)

    return await show_match(server, me, await server.writer.run(create))


@endpoint("POST /matches/{id}/reports")
async def report(server: ThisServer, me: Me, match: MatchPath, body: ReportRequest) -> View:
    """The next round."""
    written = _written(body) or WrittenRound()
    await _write(server, me, match, lambda ports: report_round(ports, match, written, body.version))
    return await show_match(server, me, match)


@endpoint("POST /matches/{id}/leavers")
async def leave(server: ThisServer, me: Me, match: MatchPath, body: LeaveRequest) -> View:
    """A player leaves between rounds, and places last."""
    await _write(
        server, me, match, lambda ports: leave_table(ports, match, body.seat, body.version)
    )
    return await show_match(server, me, match)


@endpoint("POST /matches/{id}/end")
async def end(server: ThisServer, me: Me, match: MatchPath, body: EntryRequest) -> View:
    """Stop here, with places by the standings."""
    await _write(server, me, match, lambda ports: call_match(ports, match, body.version))
    return await show_match(server, me, match)


@endpoint("POST /matches/{id}/corrections")
async def amend(server: ThisServer, me: Me, match: MatchPath, body: CorrectionRequest) -> Effect:
    """Correct a round, a player or the date. Your name and the `reason` stay on the record."""
    same = ("round", "insert", "drop", "player", "stayed", "reopen")
    asked = Correction(written=_written(body), day=body.date, **{n: getattr(body, n) for n in same})

    def work(ports: Ports) -> Effect:
        if body.preview:
            return preview(ports, match, asked)
        return correct(ports, match, asked, me.player.name, body.reason, body.version)

    return await _write(server, me, match, work)


@endpoint("POST /matches/{id}/void")
async def void(server: ThisServer, me: Me, match: MatchPath, body: VoidRequest) -> View:
    """Take the match out of all statistics or, with `undo`, bring it back."""
    by = me.player.name
    await _write(
        server, me, match, lambda ports: void_match(ports, match, by, body.reason, body.undo)
    )
    return await show_match(server, me, match)


def _written(body: ReportRequest) -> WrittenRound | None:
    if body.cards is not None and body.points is not None:
        raise BadInput("Give cards or points, but not both.", "bad_report")
    if body.cards is None and body.points is None:
        return None
    return WrittenRound(cards=body.cards, points=body.points, leader=body.leader)


async def _write(server: Server, me: Caller, match: str, work: Callable[[Ports], T]) -> T:
    def checked(ports: Ports) -> T:
        if not at_table(ports, match, me.player).state.setup.reported:
            raise Refused("The match was played card by card, not reported.", "not_reported")
        return work(ports)

    return await run_and_publish(server, match, checked)
