"""Headers of the layouts in which the names stand in the rows."""

from collections.abc import Collection
from itertools import zip_longest

from gurka.domain.cards.notation import folded
from gurka.records.sheets.dates import readings
from gurka.records.sheets.grids import at
from gurka.records.sheets.words import (
    FIRST_NAME,
    counted_heading,
    figure_role,
    heading_role,
    heads_names,
    is_name,
    is_number,
    is_score,
    owned_figure,
    place_headed,
    row_kind,
)


def is_over_names(
    row: list[str], below: list[list[str]], told: Collection[str], first: bool
) -> bool:
    """Whether it heads a layout in which the names stand in the rows."""
    if not below or sum(map(bool, row)) < 2:
        return False
    # The first row may lack a name, so its gaps are filled from those below.
    first_row = [next(filter(None, column), "") for column in zip_longest(*below, fillvalue="")]
    texty = [n for n, text in enumerate(first_row) if is_name(text) and row_kind(text) != "total"]
    if not texty:
        return False
    if any(folded(at(row, n)) in told for n in texty):
        return True
    figures = [n for n, text in enumerate(row) if figure_role(text) or owned_figure(text)]
    steps = [n for n, text in enumerate(row) if counted_heading(text) or readings(text)]
    if any(_heads_any_name(at(row, n)) and at(row, n) != first_row[n] for n in texty):
        scored = len(below) > 1 and all(any(map(is_number, later)) for later in below[:2])
        if first or not any(is_number(text) or readings(text) for text in row):
            return bool(figures or steps) or scored
    owners = {folded(owned[0]) for text in row if (owned := owned_figure(text))}
    if sum(folded(at(row, n)) in owners for n in texty) > 1:
        return True
    places = [place_headed(at(row, n)) for n in texty if not is_score(first_row[n], True)]
    if (1 in places and len(set(filter(None, places))) > 1) or sum(
        n - 1 in texty and n not in texty for n in figures
    ) > 1:
        return True
    return _is_over_rounds(row, steps, texty, first)


def _heads_any_name(heading: str) -> bool:
    return heads_names(heading) or folded(heading).replace("_", "") in FIRST_NAME


def _is_over_rounds(row: list[str], steps: list[int], texty: list[int], first: bool) -> bool:
    """Rounds across the top, with no word for the names below the corner."""
    if len(steps) < 2 or texty[0] >= steps[0]:
        return False
    corner = at(row, texty[0])
    if not any(is_number(row[n]) for n in steps):
        return True
    counts = [(counted_heading(row[n]) or ("", 0))[1] for n in steps]
    # Among rounds, `Ann,1,2,3` is one of them.
    heads = not corner or heading_role(corner) in ("round", "name") or (first and len(steps) > 2)
    return heads and counts == list(range(1, len(steps) + 1))
