from gurka.domain.rules.parameters import CardCount
from gurka.domain.rules.rounds.round_end import RoundEnd
from gurka.domain.table.table import Table
from gurka.domain.wording import counted


class CardsLeft(RoundEnd):
    def __init__(self, *, cards: CardCount = 0) -> None:
        self._cards = cards

    def is_over(self, table: Table) -> bool:
        return all(len(seat.hand) <= self._cards for seat in table.seats)

    def describe(self) -> str:
        if not self._cards:
            return "A round ends when every card has been played."
        return f"A round ends when everyone has {counted(self._cards, 'card')} left."
