from msgspec import Struct

from gurka.service.insights.fairness import Fairness
from gurka.service.insights.highlight import Highlight
from gurka.service.insights.line_figure import LineFigure


class Highlights(Struct, frozen=True):
    """What matters in one game, for a player or for all its seats."""

    game: str
    figures: list[Highlight]
    lines: list[LineFigure]
    cards: list[Fairness]  # only for a player
