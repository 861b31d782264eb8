"""Whether a bid was made. That is read off the scoring lines, since only the rules can say."""

from collections.abc import Iterable, Iterator, Sequence

from gurka.domain.state.round_result import RoundResult
from gurka.events.projection.bid_row import BidRow

# Lines for a side that had to take at least what it bid. Without one, a bid must be exact.
_MADE = {"bid-made": True, "bid-missed": False}


def bid_rows(
    sides: Sequence[int], seats: Iterable[int], bids: Sequence[int | None], result: RoundResult
) -> Iterator[BidRow]:
    made = {line.side: _MADE[line.reason] for line in result.lines if line.reason in _MADE}
    for seat in seats if bids and result.tricks else ():
        if (bid := bids[seat]) is not None:
            exact = result.tricks[seat] == bid
            yield BidRow(
                result.round, seat, bid, int(made.get(sides[seat], exact) if bid else exact)
            )
