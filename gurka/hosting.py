"""The server's part of the composition root. Only `serve` pays for importing it."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial

from gurka.server.http.bucket_throttle import BucketThrottle
from gurka.server.live.local_hub import LocalHub
from gurka.server.server import Server
from gurka.server.settings import Settings
from gurka.server.workers.group_writer import GroupWriter
from gurka.server.workers.pooled_reader import PooledReader
from gurka.server.workers.process_bot_pool import ProcessBotPool
from gurka.server.workers.task_auto_mover import TaskAutoMover
from gurka.server.workers.webhook_notifier import WebhookNotifier
from gurka.wiring import Location, Rules, make_engine, open_services
from gurka.workers import call_with_engine, cores, worker_pool

_CACHED_MATCHES = 2048


@contextmanager
def open_server(target: Location | None, rules: Rules, settings: Settings) -> Iterator[Server]:
    """The writer and each reader get a connection of their own."""
    engine = make_engine(rules)
    connect = partial(open_services, target, engine)
    with closing(connect(_CACHED_MATCHES)) as services:
        writer, hub = GroupWriter(services), LocalHub(settings.limits)
        pool = partial(worker_pool, partial(make_engine, rules), max(2, cores()), background=True)
        bot_pool = ProcessBotPool(pool, call_with_engine)
        notifier = WebhookNotifier(settings, engine, writer, hub)
        yield Server(
            settings=settings,
            engine=engine,
            writer=writer,
            reader=PooledReader(services.reopen, 4),
            slow_reader=PooledReader(services.reopen, 2),
            hub=hub,
            auto_mover=TaskAutoMover(engine, writer, bot_pool, notifier),
            throttle=BucketThrottle(time.monotonic),
            bot_pool=bot_pool,
            listen=services.schedule.listen,
        )
