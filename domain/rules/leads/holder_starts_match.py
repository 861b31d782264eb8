from collections.abc import Callable

from gurka.domain.cards.names import card_name
from gurka.domain.rules.decks.contents import card_in
from gurka.domain.rules.decks.deck import Deck
from gurka.domain.rules.leads.lead_rule import LeadRule, next_in_turn
from gurka.domain.table.match import Match


class HolderStartsMatch(LeadRule):
    def __init__(self, deck: Deck, *, card: str) -> None:
        self._card = card_in(deck, card)
        self._name = card_name(deck.style, self._card)

    def starter(self, match: Match, chance: Callable[[int], int]) -> int:
        holders = (seat.number for seat in match.seats if self._card in seat.hand)
        return next(holders, 0) if match.round == 1 else next_in_turn(match)

    def describe(self) -> str:
        return f"The holder of the {self._name} starts round 1, and the next seat each later round."
