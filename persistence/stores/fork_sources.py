"""Where the forks in a list came from. Few matches are forks, so it is read from their logs."""

from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import select

from gurka.domain.state.setup import Setup
from gurka.events.log.codec import decode
from gurka.events.views.forked_from import ForkedFrom
from gurka.events.views.redact import forked_from
from gurka.persistence.database import Database
from gurka.persistence.tables import events
from gurka.service.matches.store.loading import UNREADABLE

_FIRST = select(*events.c["match_key", "type", "schema_version", "data"]).where(
    events.c.version == 1
)


def fork_sources(database: Database, keys: Collection[int]) -> dict[int, ForkedFrom | None]:
    """By key. A damaged match is left out, and can still be listed."""
    if not keys:
        return {}
    with database.reading() as connection:
        rows = connection.execute(_FIRST.where(events.c.match_key.in_(keys))).all()
    found = {}
    for key, *stored in rows:
        with suppress(*UNREADABLE):
            if isinstance(first := decode(*stored), Setup):
                found[key] = forked_from(first)
    return found
