"""Points as people write and read them. They are fractions, so that ties are exact."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.wording import quoted

MAX_POINTS = 1_000_000
MAX_PLACES = 50
_SIGN = "[\u00bc-\u00be\u2150-\u215e]"  # such as the one for a half
_DECIMAL = re.compile(r"[0-9]{1,9}([.,][0-9]{1,6})?|[.][0-9]{1,6}|[0-9]{1,9}/[1-9][0-9]{0,2}")
_HOW = "Write them like 5,3,1, or 2.5,1/2,-1, or with decimal commas like '2,5; 1,5; 1'."


def read_amount(text: str, within: str | None = None) -> Fraction:
    """`within` is the list that it stands in."""
    typed = text.strip().replace("\N{MINUS SIGN}", "-")
    size = typed[1:] if typed.startswith(("-", "+")) else typed
    if mixed := re.fullmatch(f"([0-9]{{0,9}})({_SIGN})", size):
        part = Fraction(unicodedata.numeric(mixed[2])).limit_denominator(10)
        amount = int(mixed[1] or 0) + part
    elif _DECIMAL.fullmatch(size):
        amount = Fraction(size.replace(",", "."))
    elif re.fullmatch("[0-9]*[.,][0-9]{7,}", size):
        words = f"{quoted(typed)} has more than 6 decimals. Write a fraction, such as 1/3."
        raise BadInput(words, "bad_scheme")
    elif within is None:
        words = f"{quoted(text)} is not a number of points. Write one like 1, 0.5 or 1/2."
        raise BadInput(words, "bad_scheme")
    else:
        wrong = f"{quoted(typed)} is not a number" if typed else "a number is missing"
        raise BadInput(f"In the points {quoted(within)}, {wrong}. {_HOW}", "bad_scheme")
    if amount > MAX_POINTS:
        raise BadInput(f"{quoted(typed)} is over the limit of {MAX_POINTS:,} points.", "bad_scheme")
    return -amount if typed.startswith("-") else amount


def read_amounts(text: str) -> list[Fraction]:
    """Commas part the numbers, unless semicolons do: then they are decimal ones."""
    typed = text.strip()
    if ";" in typed:
        parts = typed.removesuffix(";").split(";")
    elif typed and "," not in typed:
        parts = typed.split()
    else:
        parts = typed.split(",")
    if len(parts) > MAX_PLACES:
        raise BadInput(f"A list of points can have at most {MAX_PLACES} places.", "bad_scheme")
    return [read_amount(part, text) for part in parts]


def exactly(amount: Fraction) -> str:
    """As a decimal if it has a short one."""
    if 10**6 % amount.denominator:
        return str(amount)
    return format(Decimal(amount.numerator) / amount.denominator, "f")


def as_number(amount: Fraction) -> int | float:
    return int(amount) if amount.denominator == 1 else float(amount)


def shown_points(points: float) -> str:
    """To two decimals at most."""
    return f"{round(points, 2) + 0:.2f}".rstrip("0").removesuffix(".")
