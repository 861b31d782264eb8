"""A match is analysed a round at a time, and each decision is kept as soon as it is weighed."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, islice
from operator import attrgetter

from msgspec.structs import replace

from gurka.service.analysis.keeping import keep, kept_rounds, may_keep
from gurka.service.analysis.review import Review
from gurka.service.analysis.round_work import RoundWork
from gurka.service.lab.coaching import (
    Case,
    cases_in,
    judge,
    require_moves,
    rounds_to_analyse,
    seats_to_analyse,
)
from gurka.service.lab.decision import Decision
from gurka.service.lab.parallel import each
from gurka.service.matches.matches import Matches
from gurka.service.matches.replaying import finished_rounds, moments_of_round
from gurka.service.matches.store.loaded import Loaded

_WORTH_A_PROCESS = 4  # choices
_in_order = attrgetter("version")


def review(matches: Matches, match_id: str, seat: int | None) -> Review:
    """From what is kept, with no thinking: for a seat, or else the people, or else the bots."""
    loaded = matches.store.load(match_id)
    require_moves(loaded.state)
    rounds = finished_rounds(loaded.state)
    decisions, pending = _known(matches, loaded, seat, rounds)
    mistakes = tuple(one for one in decisions if one.mistake)
    return Review(seats_to_analyse(loaded.state, seat), len(rounds), tuple(pending), mistakes)


def count_rounds(matches: Matches, match_id: str, only_round: int | None) -> int:
    return len(rounds_to_analyse(matches.store.load(match_id).state, only_round))


def analyse(
    matches: Matches,
    match_id: str,
    seat: int | None,
    only_round: int | None = None,
    jobs: int = 1,
    progress: Callable[[float], object] = lambda rounds: None,
) -> list[Decision]:
    """Every real choice. It goes on from what is kept, and tells of each part of a round done."""
    loaded = matches.store.load(match_id)
    rounds = rounds_to_analyse(loaded.state, only_round)
    known, pending = _known(matches, loaded, seat, rounds)
    decisions = {one.version: one for one in known}
    progress(len(rounds) - len(pending))
    begun: dict[int, RoundWork] = {}  # the workers run a little ahead, into the next round

    def cases() -> Iterator[Case]:
        for number in pending:
            work = begin_round(matches, match_id, seat, number)
            keep_idle_seats(matches, work)
            decisions.update((one.version, one) for one in work.done)  # another may be at it too
            progress(len(work.done) / _size(work) if work.to_do else 1)
            if work.to_do:
                begun[number] = work
            yield from work.to_do

    rest = cases()
    first = list(islice(rest, jobs * _WORTH_A_PROCESS))
    for one in each(matches.engine, judge, chain(first, rest), len(first) // _WORTH_A_PROCESS):
        work = with_decision(matches, begun.pop(one.round), one)
        if work.to_do:
            begun[one.round] = work
        decisions[one.version] = one
        progress(1 / _size(work))
    return sorted(decisions.values(), key=_in_order)


def begin_round(matches: Matches, match_id: str, seat: int | None, number: int) -> RoundWork:
    """It only reads."""
    loaded = matches.store.load(match_id)
    rounds, seats = rounds_to_analyse(loaded.state, number), seats_to_analyse(loaded.state, seat)
    moments = list(moments_of_round(matches, loaded, number))
    cases, last = cases_in(matches.engine, moments, seats), moments[-1][0]
    counts = Counter(decision.seat for decision, _, _ in cases)
    kept = list(kept_rounds(matches, loaded, seats, rounds))
    done = {one.version: one for _, decisions in kept for one in decisions}
    whole = {row.seat for row, decisions in kept if len(decisions) == row.choices}
    return RoundWork(
        match_id=match_id,
        round=number,
        version=last.version,
        hash=last.hash if may_keep(matches, loaded) else None,
        choices={one: counts[one] for one in seats if one not in whole},
        done=tuple(sorted(done.values(), key=_in_order)),
        to_do=tuple(case for case in cases if case[0].version not in done),
    )


def keep_idle_seats(matches: Matches, work: RoundWork) -> None:
    """That a seat had no choice in a round is a result too."""
    for seat, choices in work.choices.items():
        if not choices:
            keep(matches, work, seat)


def with_decision(matches: Matches, work: RoundWork, decision: Decision) -> RoundWork:
    """It is kept at once, so that stopping loses nothing."""
    work = replace(
        work,
        done=tuple(sorted((*work.done, decision), key=_in_order)),
        to_do=tuple(case for case in work.to_do if case[0].version != decision.version),
    )
    keep(matches, work, decision.seat)
    return work


def _known(
    matches: Matches, loaded: Loaded, seat: int | None, rounds: range
) -> tuple[list[Decision], list[int]]:
    """The decisions that are kept, and the rounds that lack any."""
    seats = seats_to_analyse(loaded.state, seat)
    kept = list(kept_rounds(matches, loaded, seats, rounds))
    whole = Counter(row.round for row, decisions in kept if len(decisions) == row.choices)
    decisions = sorted((one for _, some in kept for one in some), key=_in_order)
    return decisions, [number for number in rounds if whole[number] < len(seats)]


def _size(work: RoundWork) -> int:
    return len(work.done) + len(work.to_do)
