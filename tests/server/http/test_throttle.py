import pytest

from gurka.domain.errors.refused import Refused
from gurka.server.http.bucket_throttle import BucketThrottle


def test_a_caller_gets_a_burst_and_then_their_rate_whatever_others_do():
    now = [0.0]
    throttle = BucketThrottle(lambda: now[0])
    for allowed in (10, 2):
        for _ in range(allowed):
            throttle.spend("ann", 2)
        with pytest.raises(Refused, match="2 requests a second"):
            throttle.spend("ann", 2)
        throttle.spend("bo", 2)
        now[0] += 1
