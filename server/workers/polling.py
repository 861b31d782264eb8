"""Noticing what others have written: the command line, and other servers."""

import asyncio
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from gurka.domain.errors.gurka_error import GurkaError
from gurka.server.http.errors import log
from gurka.server.live.messages import drop
from gurka.server.server import Host
from gurka.service.matches.committed import Committed
from gurka.service.matches.committing import since
from gurka.service.players.preferences import Preferences
from gurka.service.ports.ports import Ports

T = TypeVar("T")
_SECONDS = 0.2


def announce(host: Host, committed: Committed) -> None:
    host.hub.publish(committed)
    host.attendant.attend(committed.loaded)


async def change(host: Host, match_id: str, work: Callable[[Ports], T]) -> T:
    """Run a use case that changes a match, and tell its table."""
    result = await host.writer.run(work)
    await stir(host, match_id)
    return result


async def stir(host: Host, match_id: str) -> None:
    """Read what is new in a match, and announce it."""
    told = host.hub.told().get(match_id)
    with suppress(GurkaError):  # whoever asks for a damaged match is told so
        announce(host, await host.writer.run(lambda ports: since(ports, match_id, told)))


async def watch(host: Host) -> None:
    """It reads on the writer's thread, so that no commit of this server's is taken for news."""
    waiting: dict[str, int] = {}
    failed = True
    while True:
        try:
            changed, due = await host.writer.run(
                lambda ports: (ports.changed(), ports.agenda.due(ports.clock()))
            )
            if changed or failed:
                waiting = await review(host, waiting)
            await asyncio.gather(*(host.attendant.look_into(match_id) for match_id in due))
            failed = False
        except Exception as error:
            if not failed:
                log.error("%s", error, exc_info=not isinstance(error, GurkaError))
            failed = True
        await asyncio.sleep(_SECONDS)


async def overhear(host: Host) -> None:
    """Where the database tells of other servers' moves, there is no need to wait for a poll."""
    loop, stop, news = asyncio.get_running_loop(), threading.Event(), asyncio.Queue[Any]()

    def heard(matches: Sequence[tuple[str, int]]) -> None:
        if not stop.is_set():
            loop.call_soon_threadsafe(news.put_nowait, matches)

    threading.Thread(target=host.listen, args=(heard, stop), daemon=True).start()
    try:
        while True:
            versions = dict(await news.get())
            while not news.empty():
                versions.update(news.get_nowait())
            await asyncio.gather(*(stir(host, match_id) for match_id in _behind(host, versions)))
    finally:
        stop.set()


def _behind(host: Host, versions: Mapping[str, int]) -> set[str]:
    told = host.hub.told()
    return {one for one, version in versions.items() if one in told and told[one].version < version}


async def review(host: Host, waited: Mapping[str, int]) -> dict[str, int]:
    """Look again at tokens, preferences and watched matches. Returns who is waited for."""
    listeners, watched = host.hub.listeners(), list(host.hub.told())
    tokens = {listener.token for listener in listeners}

    def look(
        ports: Ports,
    ) -> tuple[set[bytes], dict[str, int], dict[str, Preferences], dict[str, int]]:
        agenda = ports.agenda
        chosen = agenda.preferences()
        waiting = agenda.waiting() if chosen else {}
        return ports.tokens.valid(tokens), agenda.versions(watched), chosen, waiting

    valid, versions, preferences, waiting = await host.writer.run(look)
    host.attendant.prefer(preferences)
    for listener in listeners:
        if listener.token not in valid:
            drop(listener, 4401, "unauthorized")
    news = _behind(host, versions) | {
        one for one, version in waiting.items() if waited.get(one) != version
    }
    await asyncio.gather(*(stir(host, match_id) for match_id in news))
    return waiting
