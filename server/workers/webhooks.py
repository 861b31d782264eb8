"""Calling an address that a player gave, but only on a host that the operator allows."""

import re
from collections.abc import Collection
from urllib.request import HTTPHandler, HTTPSHandler, OpenerDirector
from urllib.request import Request as Call

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.wording import listed

_SECONDS = 5
_ADDRESS = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?([/?][!-~]*)?", re.A | re.I)


def check_webhook(url: str, allowed: Collection[str]) -> None:
    """A host that is allowed without a port is allowed only on the usual one."""
    if not allowed:
        raise BadInput("This server calls no webhooks. Its operator can allow some.", "bad_webhook")
    if not (parts := _ADDRESS.fullmatch(url)):
        raise BadInput("A webhook is an address like https://ntfy.sh/my-topic.", "bad_webhook")
    name, usual = parts[1].lower(), "443" if url.lower().startswith("https") else "80"
    port = parts[2] or usual
    if f"{name}:{port}" not in allowed and (name not in allowed or port != usual):
        raise BadInput(f"This server calls webhooks only on {listed(allowed)}.", "bad_webhook")


def call_webhook(url: str, words: str, link: str) -> None:
    opener = OpenerDirector()  # with no handler for redirects, which could lead anywhere
    opener.add_handler(HTTPHandler())
    opener.add_handler(HTTPSHandler())
    headers = {"Content-Type": "text/plain; charset=utf-8", "Title": "Gurka", "Click": link}
    with opener.open(Call(url, words.encode(), headers), timeout=_SECONDS) as answer:
        if answer.status >= 300:
            raise ConnectionRefusedError
