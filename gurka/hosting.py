"""The server's part of the composition root. Only `serve` pays for importing it."""

import time
from functools import partial
from types import SimpleNamespace
from typing import cast

from gurka.server.http.bucket_throttle import BucketThrottle
from gurka.server.live.local_hub import LocalHub
from gurka.server.server import Server
from gurka.server.settings import Settings
from gurka.server.workers.group_writer import GroupWriter
from gurka.server.workers.pooled_reader import PooledReader
from gurka.server.workers.process_bot_pool import ProcessBotPool
from gurka.server.workers.task_auto_mover import TaskAutoMover
from gurka.server.workers.webhook_notifier import WebhookNotifier
from gurka.service.ports.ports import Ports
from gurka.wiring import Rules, make_engine
from gurka.workers import cores, with_engine, worker_pool

_CACHED_MATCHES = 2048


def make_server(ports: Ports, rules: Rules, settings: Settings) -> Server:
    """From here on, only the writer's thread may use `ports`."""
    ports.cache_size = _CACHED_MATCHES
    writer, hub = GroupWriter(ports), LocalHub(settings.limits)
    pool = partial(worker_pool, partial(make_engine, rules), max(2, cores()), background=True)
    bot_pool = ProcessBotPool(pool, with_engine)
    server = SimpleNamespace(
        settings=settings,
        engine=ports,
        writer=writer,
        reader=PooledReader(ports.another, 4),
        slow_reader=PooledReader(ports.another, 2),
        hub=hub,
        auto_mover=TaskAutoMover(
            ports, writer, bot_pool, WebhookNotifier(settings, ports, writer, hub)
        ),
        throttle=BucketThrottle(time.monotonic),
        bot_pool=bot_pool,
        listen=ports.listen,
    )
    return cast(Server, server)
