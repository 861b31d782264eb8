from msgspec import Struct


class Simulation(Struct, frozen=True):
    """What a run of simulated matches came to. Lists go by seat."""

    matches: int
    game: str
    seed: int
    seats: tuple[str, ...]
    rounds: int
    events: int
    wins: tuple[int, ...]
    points: tuple[int, ...]
