from msgspec import Struct


class MatchAbandoned(Struct, frozen=True, omit_defaults=True):
    secret: str | None = None
