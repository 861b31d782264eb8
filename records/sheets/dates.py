"""Dates as people write them. One date that can be read only one way settles the rest."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import lru_cache

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.wording import quoted
from gurka.events.reported.claims import is_day

_ORDERS = ("dmy", "mdy")
_NORDIC_AND_GERMAN = {"mar": "marts mars märz mär", "may": "maj mai", "oct": "okt oktober"} | {
    "jan": "januar januari",
    "feb": "februar februari",
    "jun": "juni",
    "jul": "juli",
    "aug": "augusti",
    "dec": "dez dezember des desember",
}
_MONTHS = {word: month for month, words in _NORDIC_AND_GERMAN.items() for word in words.split()}


def date_order(texts: Iterable[str], told: str | None) -> str | None:
    settled = {next(iter(found)) for text in set(texts) if len(found := readings(text)) == 1}
    return told or (settled.pop() if len(settled) == 1 else None)


def read_date(text: str, order: str | None) -> str:
    found = readings(text)
    days = {found[order]} if order in found else set() if order else set(found.values())
    if len(days) > 1:
        either = " or ".join(f"{day} (--dates {name})" for name, day in found.items())
        raise BadInput(f"{quoted(text)} could be {either}. Say which.", "ambiguous_date")
    if not days:
        raise BadInput(f"{quoted(text)} is not a date. Write one like 2026-03-14.", "bad_date")
    return days.pop()


@lru_cache(maxsize=4096)
def readings(text: str) -> dict[str, str]:
    """The day that the text means in each order of day and month that it allows."""
    if parts := re.match(r"(\d\d?)([/.-])\s?(\d\d?)\2\s?(\d{4}|\d\d)\b", text):
        one, other, year = int(parts[1]), int(parts[3]), int(parts[4])
        year += 0 if year > 99 else 2000 if year < 70 else 1900
        mdy = (one, other) if parts[2] != "." or other > 12 else (other, one)  # dots are European
        tried = {"dmy": _day(year, other, one), "mdy": _day(year, *mdy)}
        return {order: day for order, day in tried.items() if day}
    day = _spelled(text)
    return dict.fromkeys(_ORDERS, day) if day else {}


def _spelled(text: str) -> str | None:
    from dateutil import parser

    if serial := re.fullmatch(r"([2-7]\d{4})([.,]\d+)?", text):  # a spreadsheet's count of days
        return (date(1899, 12, 30) + timedelta(int(serial[1]))).isoformat()
    english = re.sub(r"[^\W\d]+", lambda word: _MONTHS.get(word[0].lower(), word[0]), text[:60])
    try:
        # Two defaults that differ in everything show up any part that the text lacks.
        defaults = (datetime(2000, 1, 1), datetime(2004, 3, 2))
        one, other = (parser.parse(english, default=d, ignoretz=True) for d in defaults)
    except (ValueError, ArithmeticError):
        return None
    return _day(one.year, one.month, one.day) if one == other else None


def _day(year: int, month: int, day: int) -> str | None:
    text = f"{year}-{month:02}-{day:02}"
    return text if 1900 <= year <= 2200 and is_day(text) else None
