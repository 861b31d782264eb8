"""Who is calling, and whether they may."""

from typing import Annotated, cast

from fastapi import Depends, Request, Response
from fastapi.security import APIKeyCookie, HTTPBearer
from starlette.requests import HTTPConnection

from gurka.domain.errors.refused import Refused
from gurka.domain.wording import quoted
from gurka.server.http.responses import Caller
from gurka.server.server import Server
from gurka.server.settings import Settings
from gurka.service.players.signing_in import secret_digest, token_owner, unauthorized

COOKIE = "gurka"
_COOKIE_SECONDS = 400 * 86_400  # the longest that browsers allow; every page renews it
# These only describe the two ways in, for OpenAPI.
_BEARER, _BY_COOKIE = HTTPBearer(auto_error=False), APIKeyCookie(name=COOKIE, auto_error=False)


def token_in(connection: HTTPConnection) -> str:
    if (header := connection.headers.get("authorization")) is None:
        return connection.cookies.get(COOKIE, "")
    scheme, _, token = header.partition(" ")
    # A proxy in front may ask for a password of its own.
    return token.strip() if scheme.lower() == "bearer" else connection.cookies.get(COOKIE, "")


async def recognise(server: Server, connection: HTTPConnection) -> Caller | None:
    digest, limits = secret_digest(token := token_in(connection)), server.settings.limits
    player = (
        await server.reader.run(lambda s: token_owner(s.accounts.tokens, digest)) if token else None
    )
    if player is None:
        server.throttle.spend(
            connection.client.host if connection.client else "", limits.guest_rate
        )
        return None
    server.throttle.spend(player.id, limits.rate)
    return Caller(player, digest)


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


def with_cookie(response: Response, request: Request, token: str) -> Response:
    """An empty token signs out."""
    secure = "https" in (request.url.scheme, request.headers.get("origin", "")[:5])
    age = _COOKIE_SECONDS if token else 0
    response.set_cookie(COOKIE, token, age, secure=secure, httponly=True, samesite="lax")
    return response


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
