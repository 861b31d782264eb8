from msgspec import Struct

from gurka.records.games.time_limits import BOT_MS, RULE_MS


class Limits(Struct, frozen=True):
    """Each is far above real use. docs/limits.md explains them."""

    body: int = 65_536
    upload: int = 2_000_000
    import_rows: int = 2000
    bulk: int = 1000
    message: int = 16_384
    rate: int = 500
    guest_rate: int = 20
    connections: int = 4000
    player_sockets: int = 1000
    backlog: int = 1024
    tables: int = 500
    questions: int = 32
    bot_ms: int = BOT_MS
    rule_ms: int = RULE_MS
    stuck_ms: int = 5000
    pace_ms: int = 800


class Settings(Struct, frozen=True):
    url: str  # as others reach the server, with no slash at the end
    webhook_hosts: tuple[str, ...] = ()
    limits: Limits = Limits()


def search_limit(limits: Limits) -> int:
    """Milliseconds for a built-in bot under somebody's own rules, in case one cannot be stopped."""
    return 6 * max(limits.bot_ms, limits.rule_ms, BOT_MS)
