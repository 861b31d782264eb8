"""Invitations, seats, stand-ins and giving up."""

from fastapi import Request, Response

from gurka.domain.errors.refused import Refused
from gurka.domain.state.status import Status
from gurka.domain.state.terms import Terms
from gurka.events.types.seat_handed_over import SeatHandedOver
from gurka.events.views.view import View
from gurka.server.http.auth import Guest, Me, ThisServer, with_cookie
from gurka.server.http.endpoints import endpoint
from gurka.server.http.errors import reply
from gurka.server.http.moves import seat_at
from gurka.server.http.requests import AcceptRequest, CodeRequest, SeatRequest, StandInRequest
from gurka.server.http.responses import Caller, Invitation, Link, Seated
from gurka.server.http.routes.accounts import link_to
from gurka.server.http.routes.matches import MatchPath, show_match
from gurka.server.server import Server
from gurka.server.workers.polling import publish_new_events, run_and_publish
from gurka.service.matches.moves import announcing
from gurka.service.matches.viewing import table_rules, view_from
from gurka.service.players.signing_in import invitation_code, invited_to
from gurka.service.ports.ports import Ports
from gurka.service.tables.access import (
    accept_invitation,
    at_table,
    consent,
    public_bot,
    seat_for,
    take_seat,
    visit,
)


@endpoint("GET /matches/{id}/invitation")
async def invitation(server: ThisServer, me: Me, match: MatchPath) -> Link:
    """For the table's host and players. Whoever has the link can take an open seat."""
    loaded = await server.reader.run(lambda ports: at_table(ports, match, me.player))
    if loaded.state.status is not Status.WAITING:
        raise Refused("This table has no open seat any more.", "seat_taken")
    return await link_to(server, f"/join#{invitation_code(loaded)}")


@endpoint("POST /invitations/preview")
async def preview_invitation(server: ThisServer, me: Guest, body: CodeRequest) -> Invitation:
    """The table and its terms. It needs no token."""

    def look(ports: Ports) -> Invitation:
        loaded = invited_to(ports, body.code, me.player if me else None)
        seat = seat_for(ports, loaded.state, me.player) if me else None
        terms = loaded.state.setup.terms or Terms()
        named = next((who.name for who in ports.roster.people([terms.host or ""]).values()), None)
        return Invitation(view_from(ports, loaded, seat), named, table_rules(ports, loaded.id))

    return await server.reader.run(look)


@endpoint("POST /invitations/accept", gives=Seated)
async def accept(server: ThisServer, me: Guest, request: Request, body: AcceptRequest) -> Response:
    """Take a seat. Without a token, give a `name`, and get a token and the cookie."""
    loaded, player, token = await server.writer.run(
        lambda ports: accept_invitation(
            ports, body.code, me.player if me else None, body.name, body.seat
        )
    )
    await publish_new_events(server, loaded.id)
    now = await server.reader.run(lambda ports: view_from(ports, *visit(ports, loaded.id, player)))
    response = reply(Seated(now, player.name, token))
    return with_cookie(response, request, token) if token else response


@endpoint("POST /matches/{id}/seats")
async def sit_down(server: ThisServer, me: Me, match: MatchPath, body: SeatRequest) -> View:
    """Take an open seat. The table's host and players may give one to a `bot`."""

    def sit(ports: Ports) -> None:
        (at_table if body.bot else visit)(ports, match, me.player)
        take_seat(ports, match, public_bot(ports, body.bot) if body.bot else me.player, body.seat)

    await run_and_publish(server, match, sit)
    return await show_match(server, me, match)


@endpoint("PUT /matches/{id}/stand-in")
async def hand_over(server: ThisServer, me: Me, match: MatchPath, body: StandInRequest) -> View:
    """Let a bot play your seat until you take it back."""
    return await _hand_to(server, me, match, public_bot(server.engine, body.bot))


@endpoint("DELETE /matches/{id}/stand-in")
async def take_back(server: ThisServer, me: Me, match: MatchPath) -> View:
    return await _hand_to(server, me, match, None)


@endpoint("PUT /matches/{id}/abandon")
async def agree_to_abandon(server: ThisServer, me: Me, match: MatchPath) -> View:
    """The match is abandoned once every person at it agrees."""
    await run_and_publish(server, match, lambda ports: consent(ports, match, me.player, True))
    return await show_match(server, me, match)


@endpoint("DELETE /matches/{id}/abandon")
async def withdraw_consent(server: ThisServer, me: Me, match: MatchPath) -> View:
    await run_and_publish(server, match, lambda ports: consent(ports, match, me.player, False))
    return await show_match(server, me, match)


async def _hand_to(server: Server, me: Caller, match: str, bot: str | None) -> View:
    notice = SeatHandedOver(await seat_at(server, match, me), bot)
    await server.writer.commit(match, lambda ports: announcing(ports, notice), me.token)
    return await show_match(server, me, match)
