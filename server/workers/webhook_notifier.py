import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from gurka.server.live.hub import Hub
from gurka.server.log import log
from gurka.server.settings import Settings
from gurka.server.workers.turn_notifier import TurnNotifier
from gurka.server.workers.webhooks import call_webhook, check_webhook
from gurka.server.workers.writer import Writer
from gurka.service.matches.store.loaded import Loaded
from gurka.service.ports.engine import Engine
from gurka.service.services import Services
from gurka.service.tables.watching import claim_notification

_GRACE = 60_000_000  # for somebody who has the table open to move before they are notified


class WebhookNotifier(TurnNotifier):
    def __init__(self, settings: Settings, engine: Engine, writer: Writer, hub: Hub) -> None:
        self._settings, self._engine, self._writer, self._hub = settings, engine, writer, hub
        self._tasks: dict[tuple[str, int, int], asyncio.Task[None]] = {}
        self._callers = ThreadPoolExecutor(4, "webhook")

    def notify(self, loaded: Loaded, seat: int, webhook: str) -> None:
        if (turn := (loaded.id, seat, loaded.head.turn_at)) not in self._tasks:
            task = asyncio.create_task(self._call(*turn, loaded.state.setup.title, webhook))
            task.add_done_callback(lambda _: self._tasks.pop(turn))
            self._tasks[turn] = task

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        self._callers.shutdown(wait=False, cancel_futures=True)

    async def _call(self, match_id: str, seat: int, turn_at: int, title: str, webhook: str) -> None:
        def claim(s: Services) -> bool:
            return claim_notification(s.matches, s.accounts, s.schedule, match_id, seat, turn_at)

        while self._engine.clock() < turn_at + _GRACE and any(
            listener.seat == seat for listener in self._hub.listeners(match_id)
        ):
            await asyncio.sleep(1)
        try:
            check_webhook(webhook, self._settings.webhook_hosts)
            if await self._writer.run(claim):
                link = f"{self._settings.url}/m/{match_id}"
                call = partial(call_webhook, webhook, f"Your turn at {title}: {link}", link)
                await asyncio.wrap_future(self._callers.submit(call))
        except Exception as error:  # its words may hold the address, which is a secret
            log.warning("A webhook for match %s failed (%s).", match_id[:8], type(error).__name__)
