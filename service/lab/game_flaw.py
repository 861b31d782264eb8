from typing import Any

from msgspec import Struct


class GameFlaw(Struct, frozen=True):
    """Something wrong with a game, and how to see it again."""

    code: str  # no_legal_move, no_taker, endless, rule_failed or bad_rules
    message: str
    seats: int
    seed: int  # with a random bot in every seat
    round: int
    record: dict[str, Any] | None  # a deal record, if that round alone shows the same
