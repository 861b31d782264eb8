"""From a scheme as somebody wrote it to a `Scheme`."""

import re

from msgspec.structs import replace

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.limits import MAX_SEATS
from gurka.domain.wording import quoted
from gurka.service.matches.matches import Matches
from gurka.service.matches.selecting import match_filter
from gurka.service.matches.selection import Selection
from gurka.service.seasons.amounts import exactly, read_amount, read_amounts
from gurka.service.seasons.scheme import Scheme
from gurka.service.seasons.written_scheme import WrittenScheme

DEFAULT_SCHEME = Scheme(points=("3", "2", "1"))
MAX_BEST = 1_000_000
MAX_GAMES = 20
_SIZES = range(2, MAX_SEATS + 1)
_LONGEST = 1000  # characters of one list


def read_scheme(matches: Matches, written: WrittenScheme, base: Scheme, paths: bool) -> Scheme:
    """`base` is what it amends if it has no points. `paths` lets a game be named by its file."""
    scheme = _with_points(written.points) if written.points else base
    if written.best is not None:
        if not isinstance(written.best, int) or not 1 <= written.best <= MAX_BEST:
            words = f"The number of best results must be a whole one from 1 to {MAX_BEST:,}."
            raise BadInput(f"{words} Leave it out to count them all.", "bad_scheme")
        scheme = replace(scheme, best=written.best)
    if written.attendance is not None:
        scheme = replace(scheme, attendance=exactly(read_amount(written.attendance)))
    if written.per is not None:
        if written.per not in ("evening", "match"):
            words = f"Attendance is per evening or per match, not {quoted(written.per)}."
            raise BadInput(words, "bad_scheme")
        scheme = replace(scheme, per=written.per)
    if len(written.games) > MAX_GAMES:
        raise BadInput(f"A scheme can name at most {MAX_GAMES} games.", "bad_scheme")
    if written.games:
        keys = {match_filter(matches, Selection(game=g, paths=paths)).game for g in written.games}
        scheme = replace(scheme, games=tuple(sorted(key for key in keys if key)))
    return scheme


def _with_points(lines: tuple[str, ...]) -> Scheme:
    lists: dict[int | None, tuple[str, ...]] = {}
    for line in lines:
        if len(line) > _LONGEST:
            words = f"A list of points can have at most {_LONGEST:,} characters."
            raise BadInput(words, "bad_scheme")
        sized = re.fullmatch(r"\s*([0-9]+)\s*[=:](.*)", line)
        size, text = (int(sized[1]), sized[2]) if sized else (None, line)
        if size is not None and size not in _SIZES:
            words = (
                f"In the points {quoted(line)}, a table has {_SIZES[0]} to {_SIZES[-1]} players."
            )
            raise BadInput(words, "bad_scheme")
        if size in lists:
            which = f"for a table of {size}" if size else "with no table size"
            how = "Write one for a table of four like 4=6,4,2."
            raise BadInput(f"There are two lists of points {which}. {how}", "bad_scheme")
        lists[size] = tuple(map(exactly, read_amounts(text)))
    by_size = {size: lists[size] for size in sorted(size for size in lists if size)}
    return Scheme(points=lists.get(None, ()), by_size=by_size)
