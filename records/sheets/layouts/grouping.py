"""Telling which rows belong to one match, where each row is one player's."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import chain, pairwise, zip_longest

from msgspec import Struct
from msgspec.structs import replace

from gurka.domain.cards.notation import folded
from gurka.domain.wording import quoted
from gurka.records.sheets.columns import with_role
from gurka.records.sheets.grids import at
from gurka.records.sheets.layouts.laid_out import Source, rows_of
from gurka.records.sheets.words import row_kind
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.sheets.cell import Cell
from gurka.service.transfer.sheets.sheet_entry import SheetEntry


class PlayerRow(Struct, frozen=True):
    line: int
    texts: list[str]
    entry: SheetEntry
    name: Cell
    team: str

    @property
    def who(self) -> str:
        return folded(self.name.text)


def player_rows(source: Source, scored: Sequence[int]) -> list[PlayerRow]:
    """Without the rows that add the players up, and remarks."""
    (names,), teams = with_role(source.columns, "name"), with_role(source.columns, "team")
    rows: list[PlayerRow] = []
    for line, texts, entry in rows_of(source, [names.index, *scored]):
        name = source.section.cell(line, texts, names.index)
        if row_kind(name.text) == "total" or sum(map(bool, texts)) < 2:
            continue
        above = rows[-1] if rows else None
        if not name.text and above and entry.number and entry.number - 1 == above.entry.number:
            name = above.name  # written once, beside all their rounds
        if (
            above
            and entry.kind == "round"
            and not entry.labelled
            and entry.about == above.entry.about
        ):
            entry = replace(
                entry, number=above.entry.number
            )  # written once, beside all its players
        if name.text:
            rows.append(
                PlayerRow(line, texts, entry, name, at(texts, teams[0].index) if teams else "")
            )
        elif entry.kind != "total":
            source.problems.append(FileProblem(name.where, "This score has no name.", "no_name"))
    return rows


def by_match(rows: Iterable[PlayerRow]) -> list[list[PlayerRow]]:
    """In whatever order the rows stand. Numbered rounds may run on under a later date."""
    matches: dict[Hashable, list[PlayerRow]] = defaultdict(list)
    for row in rows:
        matches[row.entry.about].append(row)
    joined: list[list[PlayerRow]] = []
    latest: dict[str, list[PlayerRow]] = {}
    for match in matches.values():
        first, earlier = (
            min(row.entry.number or 0 for row in match),
            latest.get(match[0].entry.match),
        )
        if first > 1 and earlier:
            earlier += match
        else:
            joined.append(match)
            latest[match[0].entry.match] = match
    return joined


def blocks(rows: Sequence[PlayerRow]) -> list[list[PlayerRow]]:
    """Split at empty lines."""
    found = [[rows[0]]]
    for above, row in pairwise(rows):
        if row.line > above.line + 1:
            found.append([])
        found[-1].append(row)
    return found


def seated(rows: Iterable[PlayerRow]) -> list[PlayerRow]:
    """Each player's first row, with partners opposite each other."""
    teams: dict[str, dict[str, PlayerRow]] = defaultdict(dict)
    seen: set[str] = set()
    for row in rows:
        if row.who not in seen:
            teams[row.team][row.who] = row
            seen.add(row.who)
    return [row for row in chain(*zip_longest(*(team.values() for team in teams.values()))) if row]


def has_repeats(rows: Sequence[PlayerRow]) -> bool:
    return len({(row.who, row.entry.kind, row.entry.number) for row in rows}) < len(rows)


def turns(rows: Sequence[PlayerRow]) -> list[list[PlayerRow]] | None:
    """Each player's first row, then their second, and so on. None if that could mix matches."""
    if not has_repeats(rows):
        return [list(rows)]
    if not any(len(block) < 2 or has_repeats(block) for block in blocks(rows)):
        return blocks(rows)
    own: dict[str, list[PlayerRow]] = defaultdict(list)
    for row in rows:
        own[row.who].append(row)
    size = len(own)
    in_turn = [list(rows[start : start + size]) for start in range(0, len(rows), size)]
    by_player = [row.who for row in rows] == [row.who for some in own.values() for row in some]
    if len(set(map(len, own.values()))) > 1:
        return None
    if by_player:
        return [list(turn) for turn in zip(*own.values(), strict=True)]
    return None if any(map(has_repeats, in_turn)) else in_turn


def repeat_problem(rows: Sequence[PlayerRow]) -> FileProblem:
    seen = set()
    for row in rows:
        if (key := (row.who, row.entry.kind, row.entry.number)) in seen:
            break
        seen.add(key)
    fix = "Tell the matches or rounds apart with a column, and name it with --column HEADING=match."
    return FileProblem(row.name.where, f"{quoted(row.name.text)} is here twice. {fix}", "repeated")
