"""The words for stored reasons. Events hold a key and figures, so a key is never removed.

`{0:rank}` shows a card by its rank, `{0:card}` in full, and `{0:trick}` counts a noun.
"""

import re
from collections.abc import Sequence

from gurka.domain.cards.card import Card
from gurka.domain.cards.names import card_name, rank_name, suit_name
from gurka.domain.wording import counted

REASONS = {
    # Scoring lines.
    "lowest": "{0:rank} is a lowest card",
    "above": "{0:rank} is {points} above the lowest card, {1:rank}",
    # Why a match ended.
    "over-limit": "a total is over {0}",
    "last-round": "the last round has been played",
    "round-limit": "no match may have more than {0:round}",
    "last-in": "nobody is left to play against",
    "no-deal": "the recorded deal has been played",
}


def reason_words(style: str, reason: str, figures: Sequence[str | int], points: int = 0) -> str:
    if reason not in REASONS:
        return reason

    def fill(field: re.Match[str]) -> str:
        figure = points if field[1] == "points" else figures[int(field[1])]
        match field[2]:
            case None:
                return str(figure)
            case "rank":
                return rank_name(style, Card(str(figure)).rank)
            case "card":
                return card_name(style, Card(str(figure)))
            case "suit":
                return suit_name(style, str(figure))
            case noun:
                return counted(int(figure), noun)

    try:
        return re.sub(r"\{(\w+)(?::(\w+))?\}", fill, REASONS[reason])
    except (IndexError, ValueError):  # somebody's own text that happens to be a key
        return reason
