"""Who caused an event, as the integer that is stored and hashed. A seat is its own number."""

TABLE = -1  # the rules themselves: deals, takers, scores
OPERATOR = -2
SCOREKEEPER = -3
# Each of these is added to the seat for which a move was made.
STAND_IN = 100  # by the bot that its person handed it to
DEADLINE = 200  # by a bot, because time ran out
LONE_CARD = 300  # at its person's standing request, because there was no choice
FALLBACK = 400  # because its bot raised, or named an illegal move
COPIED = 500  # in a fork, as it was made in the original match

_NAMES = {
    TABLE: "table",
    OPERATOR: "operator",
    SCOREKEEPER: "scorekeeper",
    STAND_IN: "stand-in",
    DEADLINE: "deadline",
    LONE_CARD: "lone card",
    FALLBACK: "fallback",
    COPIED: "copied",
}


def actor_name(actor: int) -> str:
    return _NAMES.get(actor if actor < 0 else actor - actor % 100, "seat")


def is_copied(actor: int) -> bool:
    return COPIED <= actor < COPIED + 100


def acts_for(actor: int, seat: int) -> bool:
    return actor == OPERATOR or actor - seat in (0, STAND_IN, DEADLINE, LONE_CARD, FALLBACK)
