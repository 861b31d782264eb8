"""Schemes and points in words."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from gurka.domain.wording import counted, listed
from gurka.service.seasons.amounts import shown_points
from gurka.service.seasons.league_row import LeagueRow
from gurka.service.seasons.scheme import Scheme


def scheme_words(scheme: Scheme) -> str:
    lists = [f"{', '.join(some)} at a table of {size}" for size, some in scheme.by_size.items()]
    if scheme.points:
        lists.append(", ".join(scheme.points) + (" at any other" if lists else ""))
    sentences = [f"Points by place: {'; '.join(lists)}. Later places get 0, and ties share."]
    if scheme.best == 1:
        sentences.append("Each player's best result counts.")
    elif scheme.best:
        sentences.append(f"Each player's best {scheme.best:,} results count.")
    if scheme.attendance != "0":
        unit = "point" if scheme.attendance in ("1", "-1") else "points"
        sentences.append(f"Each {scheme.per} played adds {scheme.attendance} {unit}.")
    if scheme.games:
        verb = "counts" if len(scheme.games) == 1 else "count"
        sentences.append(f"Only {listed(scheme.games)} {verb}.")
    return " ".join(sentences)


def scheme_doubts(scheme: Scheme) -> Iterator[str]:
    """A decimal comma that was read as two numbers mostly shows as a rise."""
    for some in (scheme.points, *scheme.by_size.values()):
        for place, (ahead, behind) in enumerate(pairwise(map(Fraction, some)), 1):
            if behind > ahead:
                rise = f"{ordinal(place + 1)} place gets more than {ordinal(place)}"
                yield f"In {', '.join(some)}, {rise}. If a comma was a decimal one, write a point."
                break


def sum_words(scheme: Scheme, row: LeagueRow) -> str:
    results = counted(row.matches, "result")
    if row.counted < row.matches:
        results = f"the best {row.counted:,} of {results}"
    words = f"{shown_points(row.place_points)} from {results}"
    if scheme.attendance == "0":
        return f"{words}."
    came = (
        counted(row.evenings, "evening")
        if scheme.per == "evening"
        else counted(row.matches, "match", "matches")
    )
    extra, total = shown_points(row.attendance_points), shown_points(row.points)
    return f"{words}, and {extra} for {came}: {total} in all."


def place_words(place: int, tied: int) -> str:
    return ordinal(place) + (f", shared by {tied}" if tied > 1 else "")


def ordinal(number: int) -> str:
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"
