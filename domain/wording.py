"""Small pieces of English that messages share."""

from collections.abc import Iterable
from difflib import get_close_matches


def listed(items: Iterable[object], word: str = "and") -> str:
    """`a, b and c`."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {word} {last}" if most else last


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def quoted(text: object) -> str:
    """Somebody's input, made short and harmless enough to repeat in a message."""
    shown = repr(str(text) if isinstance(text, str) else text)
    return shown if len(shown) <= 60 else f"{shown[:56]}...{shown[-1]}"


def suggestion(wrong: object, valid: Iterable[str]) -> str:
    """The nearest valid name, or all of them if none is near."""
    names = list(valid)
    if near := get_close_matches(str(wrong)[:100].lower(), names, n=1):
        return f"Did you mean '{near[0]}'?"
    return f"Choose from {listed(names, 'or')}." if names else "There are none."


def duration(seconds: int) -> str:
    units = ((86_400, "day"), (3600, "hour"), (60, "minute"), (1, "second"))
    return next(counted(seconds // size, unit) for size, unit in units if not seconds % size)
