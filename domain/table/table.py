from abc import ABC, abstractmethod

from gurka.domain.state.score_line import ScoreLine
from gurka.domain.state.taken_trick import TakenTrick
from gurka.domain.table.readable_trick import ReadableTrick
from gurka.domain.table.seat import Seat


class Table(ABC):
    """The round in play, as a rule sees it."""

    @property
    @abstractmethod
    def round(self) -> int:
        """From 1."""

    @property
    @abstractmethod
    def leader(self) -> int:
        """The seat that acts first this round."""

    @property
    @abstractmethod
    def trick(self) -> ReadableTrick:
        """The trick so far."""

    @property
    @abstractmethod
    def tricks(self) -> tuple[TakenTrick, ...]:
        """This round's finished tricks, each with `cards`, `seats` and `taker`."""

    @property
    @abstractmethod
    def trump(self) -> str | None:
        """The trump suit, if there is one."""

    @property
    @abstractmethod
    def ranks(self) -> tuple[str, ...]:
        """The deck's ranks, weakest first."""

    @property
    @abstractmethod
    def seats(self) -> tuple[Seat, ...]:
        """The seats still in the match, by number."""

    @property
    @abstractmethod
    def lines(self) -> tuple[ScoreLine, ...]:
        """While the round is being scored, the lines that earlier rules gave."""

    @abstractmethod
    def seat(self, number: int) -> Seat:
        """Any seat, in the match or not."""
