"""Comparing new matches with the same players' stored ones, each of which pairs off once."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from gurka.domain.state.match_state import MatchState
from gurka.service.transfer.scores import Scores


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


def take_same(new: dict[int, Scores], stored: dict[str, Scores]) -> dict[int, str]:
    """The stored match that each new one is. Both are taken out."""
    by_figures: dict[Hashable, dict[str, Scores]] = defaultdict(dict)
    for match_id, scores in stored.items():
        for key in _keys(scores, as_stored=True):
            by_figures[key][match_id] = scores
    same = {}
    for number, scores in list(new.items()):
        keys = _keys(scores, as_stored=False)
        if found := next((match_id for key in keys for match_id in by_figures[key]), None):
            same[number] = found
            for key in _keys(stored.pop(found), as_stored=True):
                del by_figures[key][found]
            del new[number]
    return same


def take_rivals(
    new: dict[int, Scores], stored: dict[str, Scores], dated: bool
) -> dict[int, list[str]]:
    """The stored matches that each new one contradicts. Without a date, only a likeness says so."""
    with_round: dict[Hashable, list[str]] = defaultdict(list)
    for match_id, scores in stored.items():
        for numbered in enumerate(scores.rounds or ()):
            with_round[numbered].append(match_id)
    with_totals: dict[Hashable, list[str]] = defaultdict(list)
    for match_id, scores in stored.items():
        with_totals[scores.totals].append(match_id)
    with_totals.pop(None, None)
    rivals = {}
    for place, (number, scores) in enumerate(new.items()):
        shared = Counter(
            one for numbered in enumerate(scores.rounds or ()) for one in with_round[numbered]
        )
        alike = [
            one
            for one, count in shared.items()
            if one in stored and 2 * count > max(len(stored[one].rounds or ()), 2)
        ]
        alike += (
            one
            for one in with_totals[scores.totals]
            if one in stored
            and not (scores.rounds and stored[one].rounds and scores.rounds != stored[one].rounds)
        )
        others = alike[:1] or (list(stored) if dated else [])
        rivals[number] = others[:1] if len(others) <= len(new) - place else others
        for match_id in rivals[number]:
            del stored[match_id]
    return rivals


def _keys(scores: Scores, as_stored: bool) -> list[Hashable]:
    """Two matches are the same if they agree in all that the less detailed of them says.

    A stored match may have been played on to its end, but a new one that ends adds something.
    """
    detail = "rounds" if scores.rounds is not None else "totals" if scores.totals else "places"
    keys: list[Hashable] = []
    for other in ("rounds", "totals", "places"):
        pair = (detail, other) if as_stored else (other, detail)
        if "places" in pair:
            keys.append((pair, scores.places))
        elif pair == ("totals", "totals"):
            keys.append((pair, scores.totals, scores.places))
        elif "totals" in pair:
            keys.append((pair, scores.totals, bool(scores.places) or not as_stored))
        else:
            keys += [
                (pair, scores.rounds, end)
                for end in {scores.places, None if as_stored else scores.places}
            ]
    return keys
