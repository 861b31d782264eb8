"""Wording that the Cucumber family's playing rules share."""

from gurka.domain.cards.card import Card
from gurka.domain.cards.names import rank_name
from gurka.domain.table.readable_hand import ReadableHand
from gurka.domain.wording import listed


def high_enough(style: str, card: Card) -> str:
    if style == "subsets":
        return f"a card that contains {card}"
    rank = rank_name(style, card.rank)
    return f"{'an' if rank in ('8', 'A', 'ace') else 'a'} {rank} or higher"


def lowest_cards(style: str, hand: ReadableHand) -> str:
    ranks = list(dict.fromkeys(rank_name(style, card.rank) for card in hand.lowest()))
    if len(ranks) > 1:
        return f"one of your lowest cards, {listed(ranks, 'or')}"
    return f"your lowest card, the {ranks[0]}"


def beat_or_give_up(style: str, card: Card, hand: ReadableHand) -> str:
    return f"Play {high_enough(style, card)}, or {lowest_cards(style, hand)}."
