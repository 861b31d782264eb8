from collections.abc import Collection, Iterable

from rich.text import Text

from gurka.cli.output import can_show, text
from gurka.domain.cards.card import Card
from gurka.domain.cards.legend import Legend
from gurka.domain.cards.names import SIGNS, rank_name, suit_name

_COLOURS = {
    "french": {"H": "red", "D": "red"},
    "italian": {"D": "yellow", "H": "red", "S": "cyan", "C": "green"},
}


def card_text(deck: Legend, code: str) -> Text:
    card = Card(code)
    colour = _COLOURS.get(deck.style, {}).get(card.suit, "")
    if deck.style == "italian":
        name = f"{rank_name(deck.style, card.rank)} of {suit_name(deck.style, card.suit)}"
        return text(name, _sign(deck, card.suit), style=colour)
    sign = _sign(deck, card.suit)
    return text(card.rank + sign if sign else card, style=colour)


def cards_text(deck: Legend, cards: Iterable[str], legal: Collection[object] | None = None) -> Text:
    """With `legal`, those cards get brackets, so that no colour is needed to tell them."""
    shown = []
    for card in cards:
        face = card_text(deck, card)
        if legal is not None:
            face = text("[", face, "]", style="bold") if card in legal else text(face, style="dim")
        shown.append(face)
    return text("  " if deck.style in ("french", "subsets") else ", ").join(shown)


def suit_text(deck: Legend, suit: str) -> Text:
    colour = _COLOURS.get(deck.style, {}).get(suit, "")
    return text(f"{suit_name(deck.style, suit)} {_sign(deck, suit)}".strip(), style=colour)


def _sign(deck: Legend, suit: str) -> str:
    sign = SIGNS.get(deck.style, {}).get(suit, "")
    return sign if can_show(sign) else ""
