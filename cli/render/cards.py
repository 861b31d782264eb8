from collections.abc import Collection, Iterable
from itertools import groupby

from rich.text import Text

from gurka.cli.output import can_show, text
from gurka.domain.cards.card import Card
from gurka.domain.cards.legend import Legend
from gurka.domain.cards.names import SIGNS, card_name, rank_name, suit_name

_SHORT = ("french", "subsets")
_COLOURS = {
    "french": {"H": "red", "D": "red"},
    "italian": {"D": "yellow", "H": "red", "S": "cyan", "C": "green"},
}


def card_text(deck: Legend, code: str) -> Text:
    card = Card(code)
    colour = _COLOURS.get(deck.style, {}).get(card.suit, "")
    if deck.style == "plain":
        return text(f"{card.rank} of {card.suit}")
    if deck.style == "italian":
        return text(card_name(deck.style, card), style=colour)
    sign = _sign(deck, card.suit)
    return text(card.rank + sign if sign else card, style=colour)


def cards_text(deck: Legend, cards: Iterable[str], legal: Collection[object] | None = None) -> Text:
    shown = [_marked(card_text(deck, card), card, legal) for card in cards]
    gap = ", " if deck.style not in _SHORT else "  " if len(shown) < 10 else " "
    return text(gap).join(shown)


def hand_rows(
    deck: Legend, hand: Iterable[str], legal: Collection[object] | None = None
) -> list[Text]:
    """A row for each suit where cards have long names and suits matter, or else just one."""
    if deck.style in _SHORT or not deck.suited:
        return [cards_text(deck, hand, legal)]
    rows = []
    for suit, cards in groupby(map(Card, hand), key=lambda card: card.suit):
        ranks = (_marked(text(rank_name(deck.style, c.rank)), c, legal) for c in cards)
        rows.append(text(suit_text(deck, suit), ": ", text(", ").join(ranks)))
    return rows


def suit_text(deck: Legend, suit: str) -> Text:
    colour = _COLOURS.get(deck.style, {}).get(suit, "")
    return text(f"{suit_name(deck.style, suit)} {_sign(deck, suit)}".strip(), style=colour)


def _marked(face: Text, card: str, legal: Collection[object] | None) -> Text:
    """Legal cards get brackets, so that no colour is needed to tell them."""
    if legal is None:
        return face
    return text("[", face, "]", style="bold") if card in legal else text(face, style="dim")


def _sign(deck: Legend, suit: str) -> str:
    sign = SIGNS.get(deck.style, {}).get(suit, "")
    return sign if can_show(sign) else ""
