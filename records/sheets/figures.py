"""A player may have several columns. Which of them is read goes by what the cells should hold."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from gurka.domain.cards.notation import folded
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.wording import listed, quoted
from gurka.records.sheets.columns import Column, with_role
from gurka.records.sheets.grids import at
from gurka.records.sheets.section import Section
from gurka.records.sheets.words import BID_AND_TRICKS, FIGURES
from gurka.service.transfer.file_settings import Role
from gurka.service.transfer.sheets.cell import Cell

# By --cells, the roles that will do, best first. `player` is a column headed by a bare name.
_PREFERRED: dict[str | None, tuple[Role, ...]] = {
    None: ("score", "player", "tricks", "total", "place"),
    "cards": ("player", "score"),
    "points": ("score", "player", "total"),
    "totals": ("total", "player", "score"),
    "results": ("score", "player", "total"),
    "tricks": ("tricks", "player", "score"),
    "places": ("place", "player", "score"),
}
_IMPLIED = {"tricks": ("tricks",), "place": ("places",), "total": ("totals", "results")}


class Figures(Struct, frozen=True):
    """Where one player's figure for a round stands, and any bid that goes with it."""

    value: Column
    bid: Column | None = None
    may_pair: bool = False  # a cell may hold both, as 3/2
    place: Column | None = None
    beside_total: bool = False  # so the value is not one

    def cell(self, section: Section, line: int, row: list[str]) -> Cell:
        cell = section.cell(line, row, self.value.index)
        if self.place:
            cell = replace(cell, place=at(row, self.place.index))
        if self.bid:
            return replace(cell, bid=section.cell(line, row, self.bid.index))
        if self.may_pair and (both := BID_AND_TRICKS.fullmatch(cell.text)):
            return Cell(both[2], cell.where, Cell(both[1], cell.where))
        return cell


def choose_figures(columns: Sequence[Column], cells: str | None) -> Figures:
    """From the columns of one player."""
    roles = [column.role for column in columns]
    wanted = [role for role in _PREFERRED[cells] if role in roles]
    told = [role for role in wanted if any(c.told for c in with_role(columns, role))]
    if not wanted:
        headings = listed(quoted(column.heading) for column in columns)
        fix = "Say which does, with --column HEADING=score, or what they hold, with --cells."
        none = (
            f"{headings} {'hold' if columns[1:] else 'holds'} no" if columns else "No column holds"
        )
        raise BadInput(f"{none} {cells or 'scores'}. {fix}", "no_scores")
    rivals = with_role(columns, (told or wanted)[0])
    value, *others = [column for column in rivals if column.told] or rivals
    if others:
        both = listed((quoted(column.heading) for column in rivals), "or")
        raise BadInput(f"The scores could be {both}. Drop the others with --ignore.", "two_scores")
    if value.role != "tricks" and cells != "tricks":
        place = next((c for c in with_role(columns, "place") if c is not value), None)
        return Figures(
            value, None, cells is None, place, value.role != "total" and "total" in roles
        )
    bids = with_role(columns, "bid") or with_role(columns, "player")
    return Figures(value, next((column for column in bids if column is not value), None), True)


def by_owner(columns: Sequence[Column]) -> list[list[Column]]:
    """Each player's columns. As many bare `Bid` columns as players are theirs, in turn."""
    groups: list[list[Column]] = []
    for column in with_role(columns, "player", *FIGURES):
        same = (g for g in groups if folded(g[0].owner) == folded(column.owner))
        if group := next((g for g in same if not with_role(g, column.role)), None):
            group.append(column)
        elif column.owner:
            groups.append([column])
    for role in FIGURES:
        bare = [column for column in with_role(columns, role) if not column.owner]
        if 1 < len(bare) == len(groups):
            for group, column in zip(groups, bare, strict=True):
                group.append(column)
    return groups


def implied_cells(figures: Sequence[Figures], cells: Iterable[Cell]) -> tuple[str, ...]:
    """What the cells can hold, if the headings or a `3/2` say. Otherwise nothing."""
    if any(cell.bid for cell in cells):
        return ("tricks",)
    if figures and all(one.beside_total for one in figures):
        return ("cards", "points", "results")
    roles = {one.value.role for one in figures}
    return _IMPLIED.get(roles.pop(), ()) if len(roles) == 1 else ()
