from gurka.domain.state.occupant import Occupant


class SeatTaken(Occupant, frozen=True):
    """The first round is dealt when the last seat is taken.

    In a game without cards, a player who joins late takes a new seat after the last.
    """
