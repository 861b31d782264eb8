from msgspec import Struct


class Ending(Struct, frozen=True):
    """Why a match stops. Without `losers`, every side that is not first has lost."""

    reason: str
    figures: tuple[str | int, ...] = ()
    losers: tuple[int, ...] | None = None
