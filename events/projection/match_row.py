from typing import NamedTuple


class MatchRow(NamedTuple):
    """Where a match stands. Flags are 0 or 1, as the tables keep them."""

    game: str
    options: str  # JSON
    origin: str
    status: str
    rounds: int
    void: int
    rated: int
    reported: int
    private: int
    host: str | None
    played_on: str | None
