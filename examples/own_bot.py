"""A bot for Cucumber: it keeps its lowest card, and spends the cheapest other one that it may.

gurka arena --seat bot:examples/own_bot.py --seat bot:random
"""


def choose(view, rng):
    # The hand and the options are both sorted from low to high.
    others = [card for card in view.ask.options if card != view.hand[0]]
    return others[0] if others else view.hand[0]
