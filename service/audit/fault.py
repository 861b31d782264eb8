from msgspec import Struct


class Fault(Struct, frozen=True):
    version: int  # of the first bad event or, for figures, of the last event
    check: str  # chain, deals, moves, scores or figures
    message: str
