"""Comparing new matches with the same players' stored ones, each of which pairs off once."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from gurka.domain.state.match_state import MatchState
from gurka.service.transfer.scores import Scores

_ENOUGH_SCORES = 4  # fewer are often equal by chance


def scores_of(names: Sequence[str], state: MatchState) -> Scores:
    series = {side: [r.points[side] for r in state.results] for side in set(state.setup.sides)}
    seats = sorted(zip(names, state.setup.sides, strict=True), key=lambda s: (s[0], series[s[1]]))
    sides = [side for _, side in seats]
    rounds = tuple(zip(*(series[side] for side in sides), strict=True))
    totals = tuple(state.totals[side] for side in sides)
    places = tuple(state.outcome.places[side] for side in sides) if state.outcome else None
    if state.is_only_result:
        return Scores(None, totals if state.reports[0].points else None, places)
    return Scores(rounds, totals, places)


def is_same(new: Scores, stored: Scores, dated: bool) -> bool:
    """Whether they agree in all that both say. Places alone are too little, without a date."""
    if new.totals is None or stored.totals is None:
        return dated and new.places == stored.places
    if new.rounds is None and stored.rounds is None:
        return new == stored
    if new.rounds is None or stored.rounds is None:  # rounds may place people otherwise
        return new.totals == stored.totals and stored.places is not None
    # The stored one may have been ended since, but a new one that ends adds something.
    return new.rounds == stored.rounds and new.places in (None, stored.places)


def is_alike(new: Scores, stored: Scores) -> bool:
    """Whether one looks like the other, corrected, played on, or read under other rules."""
    if new.rounds is None or stored.rounds is None:
        return new.totals is not None and new.totals == stored.totals
    shared = [
        ours for ours, theirs in zip(new.rounds, stored.rounds, strict=False) if ours == theirs
    ]
    telling = sum(len(points) - 1 for points in shared) >= _ENOUGH_SCORES
    compared = (
        len(stored.rounds) if stored.places is None else max(len(new.rounds), len(stored.rounds))
    )
    played_on = stored.places is None and len(shared) == len(stored.rounds) > 1
    return new.rounds == stored.rounds or played_on or (telling and 2 * len(shared) > compared)


def take_same(new: dict[int, Scores], stored: dict[str, Scores], dated: bool) -> dict[int, str]:
    """The stored match that each new one is. Both are taken out."""
    index, same = _indexed(stored), {}
    for number, scores in list(new.items()):
        keys = [("totals", scores.totals), *([("places", scores.places)] if dated else [])]
        near = (one for key in keys for one in index[key] if one in stored)
        if found := next((one for one in near if is_same(scores, stored[one], dated)), None):
            same[number] = found
            del stored[found], new[number]
    return same


def take_rivals(
    new: dict[int, Scores], stored: dict[str, Scores], dated: bool
) -> dict[int, list[str]]:
    """The stored matches that each new one contradicts. Without a date, only a likeness says so."""
    index, rivals = _indexed(stored), {}
    for number, scores in new.items():
        counts = Counter(
            one for numbered in enumerate(scores.rounds or ()) for one in index[numbered]
        )
        near = [
            *index["totals", scores.totals],
            *(one for one, count in counts.items() if count > 1),
        ]
        if found := next(
            (one for one in near if one in stored and is_alike(scores, stored[one])), None
        ):
            rivals[number] = [found]
            del stored[found]
    others = [number for number in new if number not in rivals] if dated else []
    for place, number in enumerate(others):
        # With more stored matches than new ones, nothing says which one it contradicts.
        rivals[number] = list(stored)[:1] if len(stored) <= len(others) - place else list(stored)
        for match_id in rivals[number]:
            del stored[match_id]
    return rivals


def _indexed(stored: dict[str, Scores]) -> dict[Hashable, list[str]]:
    """By totals, by places and by each numbered round, so that not every pair is compared."""
    index: dict[Hashable, list[str]] = defaultdict(list)
    for match_id, scores in stored.items():
        totals = [("totals", scores.totals)] if scores.totals else []
        for key in (*totals, ("places", scores.places), *enumerate(scores.rounds or ())):
            index[key].append(match_id)
    return index
