"""Listening, and running under uvicorn."""

import gc
import logging
import os
import re
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Network

import uvicorn

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.errors.refused import Refused
from gurka.domain.errors.store_error import StoreError
from gurka.server.http.app import make_app
from gurka.server.log import log
from gurka.server.server import Server


def listen(address: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        both = address == "::" and socket.has_dualstack_ipv6()  # invitations name an IPv4 address
        return socket.create_server(
            (address, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).split(" (")[0]
        words = f"Cannot listen on {address} port {port}: {cause}. Try another --host or --port."
        raise Refused(words, "cannot_listen") from None


def address_of(listening: socket.socket, public_url: str | None) -> str:
    """As a browser would name it in Origin."""
    if public_url is not None:
        given = re.fullmatch(r"(https?)://([\w.-]+|\[[\w:]+\])(:\d+)?/?", public_url.lower(), re.A)
        if not given:
            raise BadInput(
                "--public-url is an address with no path, like https://cards.example.org."
            )
        usual = given[3] in (None, ":443" if given[1] == "https" else ":80")
        return f"{given[1]}://{given[2]}{'' if usual else given[3]}"
    name, port = listening.getsockname()[:2]
    if name in ("0.0.0.0", "::"):
        name = _own_address()
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"


def run_server(server: Server, listening: socket.socket, ready: Callable[[], None]) -> None:
    """Returns after SIGTERM or Ctrl-C, once all that was acknowledged is stored."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    for handler in logging.getLogger().handlers:
        handler.addFilter(once_per_loss())
    limits = server.settings.limits
    config = uvicorn.Config(
        make_app(server),
        log_config=None,
        log_level="error",  # below that it logs addresses, into which somebody may paste a token
        access_log=False,
        server_header=False,
        http="h11",  # httptools drops the body of a request that offers Upgrade: h2c
        timeout_keep_alive=_IDLE_SECONDS,
        forwarded_allow_ips=trusted_proxies(),
        ws="websockets-sansio",
        ws_max_size=limits.message,
        ws_per_message_deflate=False,
        limit_concurrency=limits.connections + _SPARE,
        timeout_graceful_shutdown=3,
    )
    web = uvicorn.Server(config)
    # uvicorn raises the signal again when it has finished, which would end in a failure status.
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda *_: setattr(web, "should_exit", True))
    _allow_open_files()
    gc.collect()
    gc.freeze()  # what has been imported need never be scanned again
    gc.set_threshold(20_000, 20, 100)
    # A move crosses threads several times, and waits this long at each behind a long read.
    sys.setswitchinterval(0.001)
    ready()
    threading.Thread(target=_exit_in_time, args=(web,), name="exit", daemon=True).start()
    web.run([listening])


def _exit_in_time(web: uvicorn.Server) -> None:
    """A thread that is stuck cannot be joined. Leaving it loses nothing that was acknowledged."""
    while not web.should_exit:
        time.sleep(0.2)
    time.sleep(_EXIT_SECONDS)
    log.warning("Some work did not stop in %s seconds, and is abandoned.", _EXIT_SECONDS)
    os._exit(0)


_EXIT_SECONDS = 7
_SPARE = 200  # connections for plain requests, when every socket is taken

# Longer than Caddy's two minutes, or it may send a move on a connection that is just being closed.
_IDLE_SECONDS = 130


def trusted_proxies() -> list[str]:
    """Each IPv4 address also as a socket on `::` reports it."""
    named = [
        one.strip() for one in os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1").split(",")
    ]
    mapped = []
    for one in named:
        with suppress(ValueError):
            network = IPv4Network(one)
            mapped.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return named + mapped


def _own_address() -> str:
    """The one that other machines would be answered from. Nothing is sent."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return socket.gethostname()


def _allow_open_files() -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most if most > 0 else 10_240, most))


def once_per_loss() -> Callable[[logging.LogRecord], bool]:
    """A log filter. A database's loss is final, and every request and worker meets it."""
    told: set[str] = set()

    def is_fresh(record: logging.LogRecord) -> bool:
        losses = {
            str(value)
            for value in record.args or ()
            if isinstance(value, StoreError) and value.code == "replaced"
        }
        fresh = not losses or not losses <= told
        told.update(losses)
        return fresh

    return is_fresh
