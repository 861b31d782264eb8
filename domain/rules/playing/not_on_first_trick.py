from gurka.domain.cards.card import Card
from gurka.domain.cards.names import card_name, suit_name
from gurka.domain.rules.decks.contents import card_in, suit_in
from gurka.domain.rules.decks.deck import Deck
from gurka.domain.rules.parameters import Label
from gurka.domain.rules.playing.playing_rule import PlayingRule
from gurka.domain.table.seat import Seat
from gurka.domain.table.table import Table
from gurka.domain.wording import listed


class NotOnFirstTrick(PlayingRule):
    def __init__(
        self, deck: Deck, *, suits: tuple[Label, ...] = (), cards: tuple[str, ...] = ()
    ) -> None:
        self._suits = [suit_in(deck, suit) for suit in suits]
        self._cards = [card_in(deck, card) for card in cards]
        self._barred = {c for c in deck.cards() if c.suit in self._suits or c in self._cards}
        self._style = deck.style

    def allows(self, table: Table, seat: Seat, card: Card) -> bool:
        if table.tricks or card not in self._barred:
            return True
        # Where the suit must be followed, only the cards of that suit are a choice.
        following = [held for held in seat.hand if held.suit == table.trick.suit]
        return self._barred.issuperset(following or seat.hand)

    def describe(self) -> str:
        names = [suit_name(self._style, suit) for suit in self._suits]
        names += [card_name(self._style, card) for card in self._cards]
        return f"Play no {listed(names, 'or')} to the first trick, unless you have nothing else."
