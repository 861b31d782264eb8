"""One round of Marafone, written only with lambdas.

gurka play --rules examples/marafone_lambdas.py
"""

import gurka

marafone = (
    gurka.GameBuilder(
        "one-round-marafone",
        seats=4,
        teams=2,
        suits=["Coins", "Cups", "Swords", "Batons"],
        ranks=["4", "5", "6", "7", "Knave", "Knight", "King", "Ace", "2", "3"],
        trump="Cups",
        hand_size=10,
        starter="random",
    )
    .playing_rule(
        lambda table, seat, card: (
            card.suit == table.trick.suit or not seat.hand.has_suit(table.trick.suit)
        ),
        "Follow suit if you can.",
    )
    .hand_rule(
        lambda cards, card, trump, ranks: (
            card.suit == (trump if any(c.suit == trump for c in cards) else cards[0].suit)
        ),
        "Only a trump can take a trick with trumps in it, and otherwise only the suit led.",
    )
    .hand_rule(
        lambda cards, card, trump, ranks: all(
            ranks.index(card.rank) >= ranks.index(c.rank) for c in cards if c.suit == card.suit
        ),
        "It must be the highest card of its suit.",
    )
    .win_condition(
        lambda match, seat: sum(s.tricks for s in match.seats if s.side == seat.side) > 5,
        "The team with more tricks wins.",
    )
)
