from msgspec import Struct


class PastImport(Struct, frozen=True):
    id: str
    at: int  # microseconds since 1970
    matches: int  # that it added
    undone: bool
