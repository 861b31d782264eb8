"""Who is calling, and whether they may."""

from typing import Annotated, cast

from fastapi import Depends, Request
from fastapi.security import APIKeyCookie, HTTPBearer
from starlette.requests import HTTPConnection

from gurka.domain.errors.refused import Refused
from gurka.domain.wording import quoted
from gurka.server.http.cookies import COOKIE, cookie_tokens
from gurka.server.http.responses import Caller
from gurka.server.server import Server
from gurka.server.settings import Settings
from gurka.service.players.signing_in import secret_digest, token_owner, unauthorized

# These only describe the two ways in, for OpenAPI.
_BEARER, _BY_COOKIE = HTTPBearer(auto_error=False), APIKeyCookie(name=COOKIE, auto_error=False)


async def recognise(server: Server, connection: HTTPConnection) -> Caller | None:
    scheme, _, given = connection.headers.get("authorization", "").partition(" ")
    bearer = scheme.lower() == "bearer"  # a proxy in front may ask for a password of its own
    tokens = [given.strip()] if bearer else cookie_tokens(server.settings, connection)
    for token in filter(None, tokens):
        if caller := await _holder(server, secret_digest(token)):
            server.throttle.spend(caller.player.id, server.settings.limits.rate)
            connection.state.cookie_in_use = None if bearer else token
            return caller
    address = connection.client.host if connection.client else ""
    server.throttle.spend(address, server.settings.limits.guest_rate)
    return None


async def _holder(server: Server, digest: bytes) -> Caller | None:
    player = await server.reader.run(lambda s: token_owner(s.accounts.tokens, digest))
    return Caller(player, digest) if player else None


async def identify(server: Server, connection: HTTPConnection) -> Caller:
    if (found := await recognise(server, connection)) is None:
        raise unauthorized()
    return found


def check_origin(settings: Settings, connection: HTTPConnection) -> None:
    """Browsers say which site a request comes from. Other programs need not."""
    origin, here = connection.headers.get("origin"), connection.headers.get("host")
    if origin not in (None, settings.url, f"http://{here}", f"https://{here}"):
        words = f"Requests from {quoted(origin)} are not allowed. The host can set --public-url."
        raise Refused(words, "bad_origin")


async def _server(request: Request) -> Server:
    return cast(Server, request.app.state.server)


ThisServer = Annotated[Server, Depends(_server)]


async def _guest(server: ThisServer, request: Request) -> Caller | None:
    return await recognise(server, request)


async def _me(
    server: ThisServer,
    request: Request,
    _bearer: Annotated[object, Depends(_BEARER)],
    _cookie: Annotated[object, Depends(_BY_COOKIE)],
) -> Caller:
    return await identify(server, request)


Guest = Annotated[Caller | None, Depends(_guest)]
Me = Annotated[Caller, Depends(_me)]
