from collections.abc import Callable

from gurka.domain.cards.card import Card
from gurka.domain.rules.playing.playing_rule import PlayingRule
from gurka.domain.table.seat import Seat
from gurka.domain.table.table import Table


class PlayingFunction(PlayingRule):
    def __init__(self, function: Callable[[Table, Seat, Card], object], words: str) -> None:
        self._function = function
        self._words = words

    def allows(self, table: Table, seat: Seat, card: Card) -> bool:
        return bool(self._function(table, seat, card))

    def describe(self) -> str:
        return self._words
