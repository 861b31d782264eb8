from msgspec import Struct

from gurka.domain.state.deal import Deal
from gurka.domain.state.move import Move
from gurka.domain.state.round_result import RoundResult


class Fork(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A position in a finished round of another match. It has nothing of any later round."""

    match: str
    deal: Deal
    moves: tuple[tuple[int, Move], ...] = ()  # each with its seat, from the deal to the position
    # By side, as they stood before the round.
    totals: tuple[int, ...]
    counters: dict[str, tuple[int, ...]] = {}
    out_in: tuple[int, ...]

    earlier: tuple[RoundResult, ...] = ()  # only for people's own rules, which may read them
    alone: bool = False  # the original was a lone deal, so no other follows here either
    private: bool = False  # the original was, so only those who may see it can sit down
