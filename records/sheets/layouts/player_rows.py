"""A row for each player in each match, or in each round."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from gurka.domain.cards.notation import folded
from gurka.domain.wording import quoted
from gurka.records.sheets.columns import with_role
from gurka.records.sheets.figures import Figures, choose_figures
from gurka.records.sheets.layouts.grouping import (
    PlayerRow,
    by_match,
    has_repeats,
    player_rows,
    repeat_problem,
    seated,
    turns,
)
from gurka.records.sheets.layouts.laid_out import LaidOut, Source
from gurka.records.sheets.words import FIGURES, is_number
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.sheets.cell import Cell
from gurka.service.transfer.sheets.written_sheet import WrittenSheet

_YES = ("1", "x", "y", "yes", "true", "ja", "w")
Rounds = list[list[PlayerRow]]


def read_player_rows(source: Source) -> LaidOut:
    section = source.section
    # Under a heading that is no word for scores, such as the game's name.
    unknown = [
        c
        for c in with_role(source.columns, "player")
        if any(map(is_number, section.texts(c.index)))
    ]
    named = with_role(source.columns, *FIGURES)
    figures = choose_figures(named or unknown, source.cells)
    rows = player_rows(source, [figures.value.index])
    numbers = [row.entry.number for row in rows]
    if len(set(numbers)) == len(numbers):  # that column counts the rows
        rows = [replace(row, entry=replace(row.entry, number=None)) for row in rows]
    source.problems.extend(_reseated(rows))
    sheets = [
        _sheet(source, figures, rounds)
        for match in by_match(rows)
        for rounds in _split(source, match)
    ]
    by_round = any(row.entry.number for row in rows)
    return LaidOut("a row a player and round" if by_round else "a row a player", [figures], sheets)


def _reseated(rows: Sequence[PlayerRow]) -> Iterator[FileProblem]:
    """In a tournament everyone plays each round once, at whichever table."""
    if not all(row.entry.number for row in rows) or has_repeats(rows):
        return
    tables: dict[tuple[str, str | None], str] = {}
    for row in rows:
        if tables.setdefault((row.who, row.entry.day), row.entry.match) != row.entry.match:
            fix = "If each round at a table is a match, say --column Round=match --cells results."
            yield FileProblem(
                row.name.where, f"{quoted(row.name.text)} changes tables. {fix}", "reseated"
            )


def _split(source: Source, rows: list[PlayerRow]) -> Iterator[Rounds]:
    """Rows with one date and label may still be several matches."""
    if any(row.entry.number for row in rows):
        restarted = _at_restarts(rows)
        # Rows that are sorted by player start again from 1 too, with one player each time.
        apart = not any(len(seated(match)) < 2 or has_repeats(match) for match in restarted)
        if apart or not has_repeats(rows):
            yield from map(_by_number, restarted if apart else [rows])
            return
    elif (found := turns(rows)) is not None:
        same_players = len({frozenset(row.who for row in turn) for turn in found}) == 1
        yield from [found] if same_players else ([turn] for turn in found)
        return
    source.problems.append(repeat_problem(rows))


def _at_restarts(rows: Sequence[PlayerRow]) -> list[list[PlayerRow]]:
    matches = [[rows[0]]]
    for above, row in pairwise(rows):
        if row.entry.number == 1 and above.entry.number != 1:
            matches.append([])
        matches[-1].append(row)
    return matches


def _by_number(rows: Sequence[PlayerRow]) -> Rounds:
    rounds: dict[float, list[PlayerRow]] = defaultdict(list)
    for row in rows:
        rounds[float("inf") if row.entry.kind == "total" else row.entry.number or 0].append(row)
    return [rounds[number] for number in sorted(rounds)]


def _sheet(source: Source, figures: Figures, rounds: Rounds) -> WrittenSheet:
    players = seated(sorted((row for rows in rounds for row in rows), key=lambda row: row.line))
    entries = []
    for rows in rounds:
        first = rows[0].entry
        cells = {row.who: figures.cell(source.section, row.line, row.texts) for row in rows}
        lacking = (Cell("", f"{first.where}, for {quoted(p.name.text)}") for p in players)
        tags = tuple(tag for row in rows for tag in row.entry.tags)
        written = [cells.get(p.who, blank) for p, blank in zip(players, lacking, strict=True)]
        marked = [row.name.text for row in rows if folded(row.entry.winner) in _YES]
        entries.append(
            replace(first, cells=written, tags=tags, winner=next(iter(marked), first.winner))
        )
    for seat, player in enumerate(players):
        if not any(entry.cells[seat].text for entry in entries) and any(
            c.text for c in entries[0].cells
        ):
            words = f"{quoted(player.name.text)} has no score. Write - for one who did not play."
            source.problems.append(FileProblem(player.name.where, words, "hole"))
    played = [entry for entry in entries if any(cell.text for cell in entry.cells)]
    return WrittenSheet([player.name for player in players], played)
