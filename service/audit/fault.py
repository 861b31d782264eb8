from msgspec import Struct


class Fault(Struct, frozen=True):
    version: int  # of the first bad event
    check: str  # chain, deals, moves or scores
    message: str
