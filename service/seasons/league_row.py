from msgspec import Struct


class LeagueRow(Struct, frozen=True):
    """One player in a league table."""

    rank: int  # equal points share it
    player: str
    points: int | float
    matches: int  # all that they played, whether or not each counts
    counted: int  # the results that do
    wins: int
    evenings: int  # days on which they played
    place_points: int | float
    attendance_points: int | float
    dropped_points: int | float
    exact_points: str  # what the rank goes by, such as 13/3
