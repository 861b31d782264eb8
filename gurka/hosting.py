"""The server's part of the composition root. Only `serve` pays for importing it."""

import time
from functools import partial
from types import SimpleNamespace
from typing import cast

from gurka.server.http.bucket_throttle import BucketThrottle
from gurka.server.live.local_hub import LocalHub
from gurka.server.server import Host
from gurka.server.settings import Settings
from gurka.server.workers.group_writer import GroupWriter
from gurka.server.workers.pooled_reader import PooledReader
from gurka.server.workers.process_bot_pool import ProcessThinker
from gurka.server.workers.task_auto_mover import TableAttendant
from gurka.server.workers.webhook_notifier import WebhookNudger
from gurka.service.ports.ports import Ports
from gurka.wiring import Rules, make_kit
from gurka.workers import cores, with_kit, worker_pool

_CACHED_MATCHES = 2048


def make_host(ports: Ports, rules: Rules, settings: Settings) -> Host:
    """From here on, only the writer's thread may use `ports`."""
    ports.cache_size = _CACHED_MATCHES
    writer, hub = GroupWriter(ports), LocalHub(settings.limits)
    pool = partial(worker_pool, partial(make_kit, rules), max(2, cores()), background=True)
    thinker = ProcessThinker(pool, with_kit)
    host = SimpleNamespace(
        settings=settings,
        kit=ports,
        writer=writer,
        reader=PooledReader(ports.another, 4),
        slow_reader=PooledReader(ports.another, 2),
        hub=hub,
        attendant=TableAttendant(
            ports, writer, thinker, WebhookNudger(settings, ports, writer, hub)
        ),
        throttle=BucketThrottle(time.monotonic),
        thinker=thinker,
        listen=ports.listen,
    )
    return cast(Host, host)
