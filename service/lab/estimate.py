from msgspec import Struct


class Estimate(Struct, frozen=True):
    value: float
    margin: float | None  # half the width of its 95% interval, if there is enough to tell
