from msgspec import Struct


class Rivalry(Struct):
    """Two players in one game, over the matches that they shared. Pairs go by player."""

    game: str
    players: tuple[str, str]
    matches: int = 0
    ahead: tuple[int, int] = (0, 0)  # placed before the other
    level: int = 0
    wins: tuple[int, int] = (0, 0)  # as opponents
    as_partners: int = 0
    wins_as_partners: int = 0
