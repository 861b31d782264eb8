"""A database's URL, as libpq writes it or as SQLAlchemy does."""

import re
from contextlib import suppress
from itertools import zip_longest
from typing import Any

from sqlalchemy import make_url
from sqlalchemy.dialects.postgresql.psycopg import dialect
from sqlalchemy.exc import ArgumentError

from gurka.domain.errors.store_error import StoreError

# What libpq would misread: a / in a password, + for a space, host= twice, and host=NAME:PORT.
_SQLALCHEMYS = re.compile(
    r"://[^/@]*/[^?]*@|[?&]options=[^&]*\+|[?&]host=.*&host=|[?&]host=[\w.-]+:\d+(&|$)"
)


def parameters_of(target: str) -> dict[str, Any]:
    """For `psycopg.connect`. The parsers' own errors are not passed on: they quote passwords."""
    from psycopg import ProgrammingError
    from psycopg.conninfo import conninfo_to_dict

    url = f"postgresql://{target.partition('://')[2]}"
    if not _SQLALCHEMYS.search(url):
        with suppress(ProgrammingError, UnicodeError):
            found = conninfo_to_dict(url)
            if re.fullmatch("[0-9,]*", str(found.get("port", ""))):
                return found
    with suppress(ArgumentError, ValueError):
        url.encode()
        return dict(dialect().create_connect_args(make_url(url))[1])  # type: ignore[no-untyped-call]
    raise StoreError("Write the database as postgresql://USER@HOST/NAME.", "cannot_open")


def shown_url(parameters: dict[str, Any]) -> str:
    """Without its password."""
    user, hosts, ports, name = (
        str(parameters.get(key) or "") for key in ("user", "host", "port", "dbname")
    )
    places = ",".join(
        (f"[{host}]" if ":" in host else host.replace("/", "%2F")) + (port and f":{port}")
        for host, port in zip_longest(hosts.split(","), ports.split(","), fillvalue="")
    )
    return f"postgresql://{user and user + '@'}{places}/{name}"
