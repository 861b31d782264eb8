from msgspec import Struct

from gurka.service.lab.coaching import Case
from gurka.service.lab.decision import Decision


class RoundWork(Struct, frozen=True):
    """The analysis of one round, part of the way through."""

    match_id: str
    round: int
    version: int  # of its last event
    hash: bytes | None  # of that event, or None if the results must not be kept
    choices: dict[int, int]  # how many each seat had, unless all of its are kept already
    done: tuple[Decision, ...]  # in the order of play
    to_do: tuple[Case, ...]
