from collections.abc import Callable

from cachetools import LRUCache

from gurka.domain.errors.refused import Refused
from gurka.domain.wording import counted
from gurka.server.http.throttle import Throttle

_BURST_SECONDS = 5
_REMEMBERED = 50_000


class BucketThrottle(Throttle):
    """For each caller, the time at which their allowance will be whole again."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._whole_at = LRUCache[str, float](_REMEMBERED)

    def spend(self, who: str, rate: int) -> None:
        now = self._clock()
        whole_at = max(self._whole_at.get(who, now), now) + 1 / rate
        if whole_at > now + _BURST_SECONDS:
            raise Refused(
                f"Slow down: the limit is {counted(rate, 'request')} a second.", "too_fast"
            )
        self._whole_at[who] = whole_at
