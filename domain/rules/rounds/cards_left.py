from gurka.domain.rules.parameters import CardCount
from gurka.domain.rules.rounds.round_end import RoundEnd
from gurka.domain.table.table import Table
from gurka.domain.wording import counted


class CardsLeft(RoundEnd):
    cards_at_end: int

    def __init__(self, *, cards: CardCount = 0) -> None:
        self.cards_at_end = cards

    def is_over(self, table: Table) -> bool:
        return all(len(seat.hand) <= self.cards_at_end for seat in table.seats)

    def describe(self) -> str:
        if not self.cards_at_end:
            return "A round ends when every card has been played."
        return f"A round ends when everyone has {counted(self.cards_at_end, 'card')} left."
