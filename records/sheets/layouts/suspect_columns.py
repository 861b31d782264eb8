"""With a column a player, a heading alone may not say whether it is somebody's name."""

import re
from collections.abc import Iterator, Sequence

from gurka.domain.cards.notation import folded
from gurka.domain.wording import quoted
from gurka.records.sheets.columns import Column, with_role
from gurka.records.sheets.figures import Figures
from gurka.records.sheets.layouts.laid_out import Source
from gurka.records.sheets.words import RARE_NAMES, heading_role, is_name, is_number, is_score
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.sheets.cell import Cell
from gurka.service.transfer.sheets.sheet_entry import SheetEntry


def maybe_players(source: Source, groups: Sequence[Sequence[Column]]) -> Iterator[FileProblem]:
    """Somebody may be called Vika or Ero, which is likely if they stand among the players."""
    section, used = source.section, [column.index for group in groups for column in group]
    for column in source.columns[min(used, default=0) : max(used, default=0)]:
        texts = section.texts(column.index)
        if (
            column.index in used
            or column.told
            or column.role == "total"
            or not heading_role(column.heading)
        ):
            continue
        if texts and all(map(is_number, texts)) and section.header.count(column.heading) == 1:
            fix = "Say what it is for with --column HEADING=player, or drop it with --ignore."
            words = f"{quoted(column.heading)} stands among the players, and may be one. {fix}"
            yield FileProblem(section.heading(column.index).where, words, "ambiguous_column")


def not_players(
    source: Source, names: Sequence[Cell], figures: Sequence[Figures], entries: Sequence[SheetEntry]
) -> Iterator[FileProblem]:
    rounds = [entry.cells for entry in entries if entry.kind == "round"]
    series = [[cell.text for cell in column] for column in zip(*rounds, strict=True)]
    wordy = [all(is_name(t) and not is_score(t, True) and len(t) > 1 for t in s) for s in series]
    for place, texts in enumerate(series):
        name = names[place]
        if len(texts) < 3 or figures[place].value.told:
            continue
        counts = texts == [str(n + 1) for n in range(len(texts))] and len(texts) > 3
        if place == 0 and counts and not with_role(source.columns, "round"):
            doubt = "may be a player, or count the rounds"
        elif wordy[place] and not all(wordy):
            doubt = "has words under it, and no scores"
        elif all(text.isdecimal() and len(text) == 4 and 1950 < int(text) < 2100 for text in texts):
            doubt = "may be a player, or the year"
        elif place == len(series) - 1 and _is_derived(series):
            doubt = "may be a player, or be worked out from the others"
        else:
            continue
        fix = "Drop it with --ignore, or say what it is for with --column."
        yield FileProblem(name.where, f"{quoted(name.text)} {doubt}. {fix}", "ambiguous_column")


def other_readings(
    source: Source, groups: Sequence[Sequence[Column]], entries: Sequence[SheetEntry]
) -> Iterator[FileProblem]:
    """Where the likelier reading is taken, but another is common too."""
    section, used = source.section, [column.index for group in groups for column in group]
    for column in source.columns:
        texts, where = section.texts(column.index), section.heading(column.index).where
        sides = [sum(n < column.index for n in used), sum(n > column.index for n in used)]
        if (
            column.index in section.hidden
            and column.role == "ignored"
            and texts
            and not column.told
        ):
            yield FileProblem(
                where, f"{quoted(column.heading)} is hidden, and so is left out.", "hidden"
            )
        elif (
            folded(column.heading) in RARE_NAMES
            and not column.told
            and column.role != "round"
            and all(map(is_number, texts))
        ):
            fix = f"If that is somebody's name, say --column {column.heading}=player."
            yield FileProblem(
                where, f"{quoted(column.heading)} is read as no player. {fix}", "maybe_name"
            )
        elif not column.heading and not texts and min(sides) > 1:
            words = "The players on both sides of this empty column are read as one table."
            yield FileProblem(where, f"{words} If they are two, head each with Round.", "spacer")
        elif heading_role(column.heading) == "game" and _counts_rows(source, texts, entries):
            fix = f"If it is a round, say --column {column.heading}=round."
            yield FileProblem(where, f"Each row is read as a match. {fix}", "rounds_or_matches")


def _counts_rows(source: Source, texts: Sequence[str], entries: Sequence[SheetEntry]) -> bool:
    rounds = [entry for entry in entries if entry.kind == "round"]
    each_apart = 2 < len(rounds) == len({entry.match for entry in rounds})
    return each_apart and source.cells not in ("results", "places") and is_number(texts[0])


def _is_derived(series: Sequence[Sequence[str]]) -> bool:
    """Whether the last column is always the others' sum, highest or spread."""
    *others, last = series
    if len(last) < 4 or len(others) < 2 or last in others or len(set(last)) < 3:
        return False
    if not all(re.fullmatch(r"-?\d{1,9}", text) for texts in series for text in texts):
        return False
    rows = [sorted(map(int, row)) for row in zip(*others, strict=True)]
    ways = zip(
        *((sum(r), r[-1], r[-1] - r[0], r[-1] - r[-2], r[1] - r[0]) for r in rows), strict=True
    )
    return tuple(map(int, last)) in ways
