from msgspec import Struct


class MatchResult(Struct, frozen=True):
    """How one match between bots went. Lists go by seat."""

    bots: tuple[str, ...]
    points: tuple[int, ...]
    rounds: tuple[int, ...]
    wins: tuple[float, ...]  # sides that tie for first share the win
    moves: int
    forced: int
    failures: list[tuple[str, str]]  # the bot, and why
