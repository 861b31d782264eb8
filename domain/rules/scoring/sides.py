"""The table by side, for rules that score teams."""

from gurka.domain.table.seat import Seat
from gurka.domain.table.table import Table


def by_side(table: Table) -> dict[int, list[Seat]]:
    """The sides that are still in, each with its seats."""
    sides: dict[int, list[Seat]] = {}
    for seat in table.seats:
        sides.setdefault(seat.side, []).append(seat)
    return sides


def round_points(table: Table, side: int) -> int:
    """What earlier rules have given the side this round."""
    return sum(line.points for line in table.lines if line.side == side)
