from msgspec import Struct


class LineFigure(Struct, frozen=True):
    """How often one kind of scoring line came up."""

    kind: str
    title: str
    rounds: int
    share: float  # of all rounds
    points: float  # a round, over all rounds
