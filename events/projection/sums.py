"""What insights are read from: for each seat, running sums of all that a round can be measured by.

Stored rows have these keys, so a change of meaning needs a migration that fills them again.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import log

from gurka.domain.rules.reasons import REASONS
from gurka.domain.state.round_result import RoundResult
from gurka.domain.state.score_line import ScoreLine
from gurka.events.projection.bid_row import BidRow
from gurka.events.projection.move_row import MoveRow
from gurka.events.projection.round_row import RoundRow

POINTS, TRICKS, MADE, LAST, THINK = "points", "tricks", "made", "last", "think"
LINE = ":"  # and then the kind of line. Its samples are the points of the rounds that had one.

BARE = "bare"  # a round that was entered as points, so that its lines are not known

NO_TRUMP, NO_BID = "", -1  # a key cannot be null

# A seat, a measure, its value, and then 0 and the value's square or, for a matter of luck, its
# mean and variance under a fair shuffle.
Sample = tuple[int, str, float, float, float]
# By seat, measure, trump and bid: the number of samples, and the sums of their three figures.
Sums = dict[tuple[int, str, str, int], tuple[int, float, float, float]]

_BY_LAST_CARDS = {"lowest", "above", "took-last", "highest-last"}
_SUBJECT = {"took-card": 0, "took-suit": 1, "took-rank": 1}  # the figure that names what was taken


def line_kind(line: ScoreLine) -> str:
    """Somebody's own reasons are free text, so their lines go by the rule."""
    if line.reason not in REASONS:
        return line.rule
    subject = line.figures[_SUBJECT[line.reason] :][:1] if line.reason in _SUBJECT else ()
    return ":".join(map(str, (line.reason, *subject)))


def scoring_samples(
    sides: Sequence[int],
    result: RoundResult,
    rows: Iterable[RoundRow],
    bids: Iterable[BidRow],
    bare: bool,
) -> Iterator[Sample]:
    by_side = defaultdict[int, Counter[str]](Counter)
    for line in () if bare else result.lines:
        by_side[line.side][LINE + line_kind(line)] += line.points
    last_cards_count = bool(result.kept or result.reported) or any(
        line.reason in _BY_LAST_CARDS for line in result.lines
    )
    for row in rows:
        yield _plain(row.seat, POINTS, row.points)
        if bare:
            yield _plain(row.seat, BARE, 1)
        if row.tricks is not None:
            yield _plain(row.seat, TRICKS, row.tricks)
        if row.last_rank is not None and last_cards_count:
            yield _plain(row.seat, LAST, row.last_rank)
        for measure, points in by_side[sides[row.seat]].items():
            yield _plain(row.seat, measure, points)
    for bid in bids:
        yield _plain(bid.seat, MADE, bid.made)


def thinking_samples(decisions: Iterable[MoveRow]) -> Iterator[Sample]:
    """Logarithms of seconds, so that one night's sleep does not outweigh an evening's play."""
    for move in decisions:
        if move.made_by is None and move.millis:
            yield _plain(move.seat, THINK, log(move.millis / 1000))


def add_samples(
    sums: Sums, samples: Iterable[Sample], trump: str | None, bids: Iterable[BidRow]
) -> None:
    """Those of one round."""
    bid, trump = {row.seat: row.bid for row in bids}, trump or NO_TRUMP
    for seat, measure, value, fair, square in samples:
        key = (seat, measure, trump, bid.get(seat, NO_BID))
        count, total, due, squares = sums.get(key, (0, 0.0, 0.0, 0.0))
        sums[key] = (count + 1, total + value, due + fair, squares + square)


def _plain(seat: int, measure: str, value: float) -> Sample:
    return seat, measure, value, 0, value * value
