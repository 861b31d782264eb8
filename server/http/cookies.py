"""A browser's token.

Cookies ignore ports, so all the servers on a host see the same ones. Each keeps its token in a
cookie named after its port, and also in the shared `gurka`, which programs send and read. A token
that is only in the shared one is set aside when another server takes that over.
"""

import re
from urllib.parse import urlsplit

from fastapi import Request, Response
from starlette.requests import HTTPConnection

from gurka.server.settings import Settings

COOKIE = "gurka"
_SET_ASIDE = "gurka_earlier"
_OF_A_PORT = re.compile(r"gurka_[0-9]+")
_SECONDS = 400 * 86_400  # the longest that browsers allow; every page renews it


def cookie_tokens(settings: Settings, connection: HTTPConnection) -> list[str]:
    """Those that may be this server's, the likeliest first."""
    names = (_own_name(settings, connection), COOKIE, _SET_ASIDE)
    tokens = (_unclaimed(connection), *map(connection.cookies.get, names))
    return list(dict.fromkeys(filter(None, tokens)))


def sign_in_cookies(settings: Settings, request: Request, response: Response, token: str) -> None:
    mine = cookie_in_use(request)
    cookies = {COOKIE: token, _own_name(settings, request): token}
    if (other := _unclaimed(request)) and other not in (mine, token):
        cookies[_SET_ASIDE] = other
    elif mine and request.cookies.get(_SET_ASIDE) == mine:
        cookies[_SET_ASIDE] = ""
    _set(response, cookies, _is_https(settings, request))


def sign_out_cookies(settings: Settings, request: Request, response: Response) -> None:
    mine = cookie_in_use(request)
    others = mine and request.cookies.get(COOKIE) != mine
    names = [*([] if others else [COOKIE]), _own_name(settings, request)]
    _set(response, dict.fromkeys(names, ""), _is_https(settings, request))


def renew_cookies(settings: Settings, request: Request, response: Response) -> None:
    secure = _is_https(settings, request)
    # A proxy may hide that it is HTTPS, and renewing would then take Secure away.
    if not (token := cookie_in_use(request)) or (settings.url.startswith("https:") and not secure):
        return
    cookies = {COOKIE: token} if request.cookies.get(COOKIE) == token else {}
    cookies[_own_name(settings, request)] = token
    if request.cookies.get(_SET_ASIDE) == token:
        cookies[_SET_ASIDE] = ""
    _set(response, cookies, secure)


def cookie_in_use(connection: HTTPConnection) -> str | None:
    """The token that the caller was recognised by, if it came from a cookie."""
    return getattr(connection.state, "cookie_in_use", None)


def _unclaimed(connection: HTTPConnection) -> str | None:
    """The shared cookie's token, unless a port's own cookie has it too."""
    cookies = connection.cookies
    claimed = {token for name, token in cookies.items() if _OF_A_PORT.fullmatch(name)}
    return None if cookies.get(COOKIE) in claimed else cookies.get(COOKIE)


def _own_name(settings: Settings, connection: HTTPConnection) -> str:
    """By the port that the browser sees, which a tunnel or a container may have changed."""
    asked = re.search(r":([0-9]{1,5})$", connection.headers.get("host", ""))
    public = re.search(r":([0-9]+)$", settings.url)
    port = found[1] if (found := asked or public) else 443 if "https:" in settings.url else 80
    return f"{COOKIE}_{port}"


def _is_https(settings: Settings, request: Request) -> bool:
    """Any proxy is believed in this, since it can only make the cookie stricter."""
    headers, public = request.headers, urlsplit(settings.url)
    forwarded = headers.get("x-forwarded-proto", "").partition(",")[0].strip().lower()
    if "https" in (request.scope["scheme"], forwarded, headers.get("origin", "")[:5]):
        return True
    host = headers.get("host", "").lower().removesuffix(":443")
    return public.scheme == "https" and host == public.netloc


def _set(response: Response, cookies: dict[str, str], secure: bool) -> None:
    """An empty token removes its cookie."""
    for name, token in cookies.items():
        age = _SECONDS if token else 0
        response.set_cookie(name, token, age, secure=secure, httponly=True, samesite="lax")
