"""A scheme's arithmetic."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction

from gurka.domain.cards.notation import folded
from gurka.service.seasons.amounts import as_number, exactly
from gurka.service.seasons.league_result import LeagueResult
from gurka.service.seasons.league_row import LeagueRow
from gurka.service.seasons.scheme import Scheme
from gurka.service.stats.finish import Finish
from gurka.service.stats.finished import Finished
from gurka.service.stats.season_tally import SeasonTally


def points_for(scheme: Scheme, finish: Finish) -> Fraction:
    """Sides that tie share the places that they cover. Each of a team gets what its side does."""
    by_place = scheme.by_size.get(finish.seats, scheme.points)
    covered = by_place[finish.place - 1 : finish.place - 1 + finish.tied]
    return sum(map(Fraction, covered), Fraction()) / finish.tied


def worth_of(scheme: Scheme, finishes: Iterable[Finish]) -> dict[Finish, Fraction]:
    """The best first."""
    points = {finish: points_for(scheme, finish) for finish in set(finishes)}
    return {finish: points[finish] for finish in sorted(points, key=lambda f: (-points[f], f))}


def in_league(scheme: Scheme, game: str) -> bool:
    return not scheme.games or game in scheme.games


def place_points(
    scheme: Scheme, worth: Mapping[Finish, Fraction], times: Mapping[Finish, int]
) -> tuple[Fraction, Fraction]:
    """Of the results that count, and of those that are dropped."""
    kept = dropped = Fraction()
    room = scheme.best or sum(times.values())
    for finish, points in worth.items():
        if count := times.get(finish):
            taken = min(room, count)
            room, kept = room - taken, kept + points * taken
            if taken < count:
                dropped += points * (count - taken)
    return kept, dropped


def attendance_points(scheme: Scheme, matches: int, evenings: int) -> Fraction:
    return Fraction(scheme.attendance) * (evenings if scheme.per == "evening" else matches)


def league_rows(
    scheme: Scheme, season: SeasonTally, names: Mapping[str, str]
) -> dict[str, LeagueRow]:
    """By person, in the table's order."""
    finishes, evenings = defaultdict[str, Counter[Finish]](Counter), defaultdict[str, set[int]](set)
    for (game, person), counts in season.finishes.items():
        if in_league(scheme, game):
            finishes[person].update(counts)
            evenings[person].update(season.evenings[game, person])
    worth = worth_of(scheme, (finish for times in finishes.values() for finish in times))
    parts, totals = {}, {}
    for person, times in finishes.items():
        kept, dropped = place_points(scheme, worth, times)
        came = attendance_points(scheme, times.total(), len(evenings[person]))
        parts[person], totals[person] = (kept, came, dropped), kept + came
    order = sorted(totals, key=lambda who: (-totals[who], folded(names.get(who, who)), who))
    ranks, rows = dict[Fraction, int](), {}
    for number, person in enumerate(order, 1):
        total, times = totals[person], finishes[person]
        played, (kept, came, dropped) = times.total(), parts[person]
        rows[person] = LeagueRow(
            rank=ranks.setdefault(total, number),
            player=names.get(person, person),
            points=as_number(total),
            matches=played,
            counted=min(played, scheme.best or played),
            wins=sum(count for finish, count in times.items() if finish.place == 1),
            evenings=len(evenings[person]),
            place_points=as_number(kept),
            attendance_points=as_number(came),
            dropped_points=as_number(dropped),
            exact_points=exactly(total),
        )
    return rows


def league_results(scheme: Scheme, played: list[tuple[Finished, Finish]]) -> list[LeagueResult]:
    """One player's, in the order given. Of results that are worth the same, the first counts."""
    worth = worth_of(scheme, (finish for _, finish in played))
    best_first = sorted(range(len(played)), key=lambda n: worth[played[n][1]], reverse=True)
    counting = set(best_first[: scheme.best])
    return [
        LeagueResult(
            match.sort_key.rpartition(" ")[2],
            match.sort_key[:10],
            match.game,
            *finish,
            as_number(worth[finish]),
            number in counting,
        )
        for number, (match, finish) in enumerate(played)
    ]
