"""A season's records."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import TypeVar

from gurka.domain.wording import counted
from gurka.service.seasons.amounts import shown_points
from gurka.service.seasons.feat import Feat
from gurka.service.seasons.league_row import LeagueRow
from gurka.service.seasons.scheme import Scheme
from gurka.service.seasons.scoring import worth_of
from gurka.service.stats.finish import Finish
from gurka.service.stats.finished import Finished
from gurka.service.stats.standings import ESTABLISHED

N = TypeVar("N", int, Fraction)
Played = Mapping[str, Sequence[tuple[Finished, Finish]]]  # by name, oldest first
_matches = partial(counted, noun="match", plural="matches")


def feats_of(
    scheme: Scheme,
    rows: Sequence[LeagueRow],
    played: Played,
    finished: Sequence[Finished],
    titles: Mapping[str, str],
) -> list[Feat]:
    wins = {(row.player, ""): row.wins for row in rows}
    regulars = (row for row in rows if row.matches >= ESTABLISHED)
    rates = {(row.player, ""): Fraction(row.wins, row.matches) for row in regulars}
    runs = {(name, ""): run for name in played if (run := _longest_run(played[name])) > 1}
    evenings = {(row.player, ""): row.evenings for row in rows}
    days = Counter(("", match.sort_key[:10]) for match in finished)
    lengths = dict[tuple[str, str], int]()
    for match in finished:
        when = (titles.get(match.game, match.game), match.sort_key[:10])
        lengths[when] = max(lengths.get(when, 0), *(seat.rounds for seat in match.seats))
    return [
        *_most("Most wins", wins, partial(counted, noun="win")),
        *_most(f"Best win rate, from {ESTABLISHED} matches", rates, lambda n: f"{float(n):.0%}"),
        *_most("Most wins in a row", runs, partial(counted, noun="win")),
        *_most("Most points by place in one evening", _by_evening(scheme, played), _points),
        *_most("Most evenings", evenings, partial(counted, noun="evening")),
        *_most("Busiest evening", days, _matches),
        *_most("Longest match", lengths, partial(counted, noun="round")),
    ]


def _most(
    what: str, values: Mapping[tuple[str, str], N], words: Callable[[N], str]
) -> Iterator[Feat]:
    if values and (most := max(values.values())) > 0:
        yield Feat(what, words(most), [holder for holder in values if values[holder] == most])


def _longest_run(played: Sequence[tuple[Finished, Finish]]) -> int:
    run = longest = 0
    for _, finish in played:
        run = run + 1 if finish.place == 1 else 0
        longest = max(longest, run)
    return longest


def _by_evening(scheme: Scheme, played: Played) -> dict[tuple[str, str], Fraction]:
    worth = worth_of(scheme, (finish for own in played.values() for _, finish in own))
    points = defaultdict[tuple[str, str], Fraction](Fraction)
    for name, own in played.items():
        for match, finish in own:
            points[name, match.sort_key[:10]] += worth[finish]
    return points


def _points(amount: Fraction) -> str:
    return f"{shown_points(float(amount))} {'point' if amount == 1 else 'points'}"
