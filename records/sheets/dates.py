"""Dates as people write them. One date that can be read only one way settles the rest."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.wording import quoted
from gurka.events.reported.claims import is_day

_ORDERS = ("dmy", "mdy")
# What dateutil lacks: Nordic, German and Finnish months, the last by their stems.
_MONTH_WORDS = {
    "jan": "januar januari janúar tammi",
    "feb": "februar februari febrúar helmi",
    "mar": "marts mars märz mär mrz maalis",
    "apr": "apríl huhti",
    "may": "maj mai maí touko",
    "jun": "juni júní kesä",
    "jul": "juli júlí heinä",
    "aug": "augusti ágúst elo",
    "sep": "syys",
    "oct": "okt oktober október loka",
    "nov": "nóvember marras",
    "dec": "dez dezember des desember joulu",
}
_MONTHS = {word: month for month, words in _MONTH_WORDS.items() for word in words.split()}
_SHORT = re.compile(r"\d\d-?\d\d-?\d\d")
_WORD = re.compile(r"[^\W\d]+")
_WEEKDAY = r"(?:[^\W\d]+\W+){0,2}"  # in any language, perhaps with "den"
_NUMERIC = re.compile(
    _WEEKDAY + r"(\d{1,4})([^\w:]{1,3})(\d\d?)([^\w:]{1,3})(\d{4}|\d\d?)(?![\d:])"
)


class DateOrders(NamedTuple):
    """How a file's dates are to be read. None leaves it open."""

    european: str | None
    other: str | None
    maybe_year_first: bool = False


def date_orders(texts: Iterable[str], told: str | None) -> DateOrders:
    """As it is `told`, or as the dates themselves show."""
    european, other, texts = set[str](), set[str](), set(texts)
    for text in texts:
        if len(found := readings(text)) == 1:
            (european if _is_european(text) else other).update(found)
    shown = (european or {"dmy"}, other or european)
    first, second = (told or (min(some) if len(some) == 1 else None) for some in shown)
    return DateOrders(first, second, not told and _look_year_first(texts))


def _look_year_first(texts: Iterable[str]) -> bool:
    """`26-04-03` is Swedish for a day in 2026, if that makes the years closer or later."""
    short = [text for text in texts if _SHORT.fullmatch(text) and readings(text, True)]
    first, last = ([int(text[part]) for text in short] for part in (slice(2), slice(-2, None)))
    return bool(short) and (max(first) - min(first), -max(first)) < (
        max(last) - min(last),
        -max(last),
    )


def read_date(text: str, orders: DateOrders) -> str:
    order = orders.european if _is_european(text) else orders.other
    found = readings(text, order == "ymd")
    if orders.maybe_year_first and _SHORT.fullmatch(text):
        found, order = found | readings(text, True), None
    days = {found[order]} if order in found else set() if order else set(found.values())
    if len(days) > 1:
        either = " or ".join(f"{day} (--dates {name})" for name, day in found.items())
        raise BadInput(f"{quoted(text)} could be {either}. Say which.", "ambiguous_date")
    if not days:
        fix = f" with --dates {order}." if found else ". Write one like 2026-03-14."
        raise BadInput(f"{quoted(text)} is not a date{fix}", "bad_date")
    return days.pop()


@lru_cache(maxsize=4096)
def readings(text: str, year_first: bool = False) -> dict[str, str]:
    """The day that the text means in each order of its parts that it allows."""
    orders = ("ymd",) if year_first else _ORDERS
    english = _WORD.sub(lambda word: _month(word[0]) or word[0], text[:60])
    if any(map(_month, _WORD.findall(english))):
        day = _spelled(english)
    elif serial := re.fullmatch(r"([2-7]\d{4})([.,]\d+)?", text):  # a spreadsheet's count of days
        day = (date(1899, 12, 30) + timedelta(int(serial[1]))).isoformat()
    elif len(parts := _numbers(text)) != 3:
        day = None
    elif len(parts[0]) == 4 or year_first:
        day = _day(*map(int, parts))
    else:
        one, other, year = map(int, parts)
        tried = {"dmy": _day(year, other, one), "mdy": _day(year, one, other)}
        return {order: day for order, day in tried.items() if day and len(parts[2]) > 1}
    return dict.fromkeys(orders, day) if day else {}


def starts_as_a_date(text: str) -> bool:
    """With no word before it, which `readings` would take for a weekday."""
    lead = _WORD.match(text)
    return bool(readings(text)) and not (lead and not _month(lead[0]))


def _numbers(text: str) -> tuple[str, ...]:
    if packed := re.fullmatch(r"((?:19|20)?\d\d)(\d\d)(\d\d)(?:[T ].*)?", text):
        return packed.groups()
    found = _NUMERIC.match(text)
    return found.group(1, 3, 5) if found else ()


def _is_european(text: str) -> bool:
    """`3.4.2026` and `3/4-2026` are written only where the day comes first."""
    found = _NUMERIC.match(text)
    return bool(
        found and (found[2].strip() == "." or (found[2] + found[4]).replace(" ", "") in ("/-", "/"))
    )


@lru_cache(maxsize=4096)
def _month(word: str) -> str | None:
    from dateutil.parser import parserinfo

    stem = re.sub("kuu(ta)?$", "", word.lower())
    return _MONTHS.get(stem) or (word if parserinfo().month(word) else None)


def _spelled(text: str) -> str | None:
    from dateutil import parser

    while (lead := re.match(r"([^\W\d]+)\W+", text)) and not _month(lead[1]):
        text = text[lead.end() :]  # a weekday
    try:
        # Two defaults that differ in everything show up any part that the text lacks.
        defaults = (datetime(2000, 1, 1), datetime(2004, 3, 2))
        one, other = (parser.parse(text, default=d, ignoretz=True) for d in defaults)
    except (ValueError, ArithmeticError):
        return None
    year = one.year if str(one.year) in text else one.year % 100
    return _day(year, one.month, one.day) if one == other else None


def _day(year: int, month: int, day: int) -> str | None:
    year += 0 if year > 99 else 2000 if year < 70 else 1900
    text = f"{year}-{month:02}-{day:02}"
    return text if 1900 <= year <= 2200 and is_day(text) else None
