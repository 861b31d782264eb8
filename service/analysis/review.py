from msgspec import Struct

from gurka.service.lab.decision import Decision


class Review(Struct, frozen=True):
    """What is known so far of the mistakes in a match's finished rounds."""

    seats: tuple[int, ...]
    rounds: int  # that are finished
    pending: tuple[int, ...]  # those that have yet to be analysed, wholly or in part
    mistakes: tuple[Decision, ...]  # in the order of play
