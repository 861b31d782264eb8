"""The keys that no game file can have, and so never clash with one.

A built-in game and somebody's own may share a key, such as KEY. They are then told apart as
`gurka.KEY` and `own.KEY`. A game without cards takes a name after a colon: `KEY:name`.
"""

from gurka.domain.cards.notation import folded

BUILT_IN_PREFIX = "gurka."
OWN_PREFIX = "own."


def plain_key(key: str) -> str:
    return key.removeprefix(BUILT_IN_PREFIX).removeprefix(OWN_PREFIX)


def named_key(key: str, name: str) -> str:
    return f"{plain_key(key)}:{'-'.join(filter(None, map(folded, name.split())))}"


def is_named(key: str) -> bool:
    return ":" in key
