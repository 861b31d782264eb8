import threading
from collections.abc import Callable
from dataclasses import dataclass

from gurka.server.http.throttle import Throttle
from gurka.server.live.hub import Hub
from gurka.server.settings import Settings
from gurka.server.workers.auto_mover import AutoMover
from gurka.server.workers.bot_pool import BotPool
from gurka.server.workers.reader import Reader
from gurka.server.workers.writer import Writer
from gurka.service.ports.engine import Engine
from gurka.service.tables.schedule import Heard


@dataclass(frozen=True, kw_only=True)
class Server:
    """The running parts of one server."""

    settings: Settings
    engine: Engine
    writer: Writer
    reader: Reader
    slow_reader: Reader  # so that an audit never keeps a player waiting for a view
    hub: Hub
    auto_mover: AutoMover
    throttle: Throttle
    bot_pool: BotPool
    listen: Callable[[Heard, threading.Event], None]
