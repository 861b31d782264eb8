from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence

from gurka.domain.state.match_state import NO_MATCH, MatchState
from gurka.domain.state.report import Report
from gurka.domain.state.round_result import RoundResult
from gurka.events.checkpoints.checkpoint import Checkpoint
from gurka.events.log.head import Head
from gurka.events.log.record import Record
from gurka.events.log.repository import ALL
from gurka.events.log.walk import Moment
from gurka.events.types.event import Event
from gurka.service.matches.store.loaded import Loaded


class MatchHistory(ABC):
    """Reads the past of matches. Work follows what is asked for, not the length of the match."""

    @abstractmethod
    def state_at(
        self, match_id: str, version: int, known: MatchState = NO_MATCH
    ) -> tuple[MatchState, dict[bytes, Event]]:
        """The state after an event, and of a short match the moves since `known`, by their ids.

        It goes on from `known` or a checkpoint, whichever is nearer. Raises `DamagedMatch`.
        """

    @abstractmethod
    def walk(self, match_id: str, after: int, until: int) -> Iterator[Moment]:
        """Each event after one version, up to and with another, read as it is asked for."""

    @abstractmethod
    def before_round(self, loaded: Loaded, number: int) -> int:
        """A version that nothing of that round comes before. Earlier rounds may follow it."""

    @abstractmethod
    def results(self, loaded: Loaded, first: int = 1, last: int = ALL) -> list[RoundResult]:
        """Those of these rounds that are finished."""

    @abstractmethod
    def reports(self, loaded: Loaded, first: int, last: int) -> list[Report]:
        """What those rounds of a match with real cards were scored from. They must be finished."""

    @abstractmethod
    def with_all_rounds(self, loaded: Loaded) -> MatchState:
        """Its state, with no round forgotten."""

    @abstractmethod
    def records(
        self, match_id: str, after: int = 0, until: int = ALL, types: Collection[str] = ()
    ) -> Sequence[Record]:
        """Stored events, of any or only those `types`. They are unread, and so may be damaged."""

    @abstractmethod
    def whole(self, match_id: str) -> tuple[Head, Sequence[Record]]:
        """The head and all that is stored, as of one moment, even if they disagree."""

    @abstractmethod
    def checkpoints(self, match_id: str) -> Sequence[Checkpoint]:
        """All that are stored, sound or not."""
