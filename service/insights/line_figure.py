from msgspec import Struct


class LineFigure(Struct, frozen=True):
    """How often one kind of scoring line came up."""

    kind: str
    title: str
    rounds: int
    share: float  # of the rounds whose lines are known
    points: float  # a round, over those
