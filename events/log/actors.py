"""Who caused an event, as the integer that is stored and hashed. A seat is its own number."""

TABLE = -1  # the rules themselves: deals, takers, scores
OPERATOR = -2
SCOREKEEPER = -3
STAND_IN = 100  # plus the seat: a bot that moved for a person

_NAMES = {TABLE: "table", OPERATOR: "operator", SCOREKEEPER: "scorekeeper"}


def actor_name(actor: int) -> str:
    return _NAMES.get(actor) or ("stand-in" if actor >= STAND_IN else "seat")
