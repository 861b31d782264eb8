from msgspec import Struct

from gurka.domain.state.setup import Setup


class Batch(Struct, frozen=True):
    """Simulated matches for one worker to play."""

    setup: Setup
    bots: tuple[str, ...]
    seed: int
    numbers: range
