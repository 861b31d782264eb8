from msgspec import Struct


class Limits(Struct, frozen=True):
    """Each is far above real use. docs/limits.md explains them."""

    body: int = 65_536
    message: int = 16_384
    rate: int = 500
    guest_rate: int = 20
    connections: int = 4000
    player_sockets: int = 1000
    backlog: int = 1024
    tables: int = 500


class Settings(Struct, frozen=True):
    url: str  # as others reach the server, with no slash at the end
    webhook_hosts: tuple[str, ...] = ()
    limits: Limits = Limits()
