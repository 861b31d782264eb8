"""Every filter that a search can have, and reading them from what somebody wrote.

A new one takes a row here, a field of one name in `Selection` and `MatchFilter`, and its condition
in `persistence/stores/filters.py`. The archive, the API and the commands then have it.
"""

import re
from collections.abc import Iterable
from typing import Any

from gurka.domain.errors.bad_value import BadValue
from gurka.domain.state.origin import Origin
from gurka.domain.state.status import Status
from gurka.domain.wording import listed, quoted
from gurka.service.archive.filter_spec import FilterSpec
from gurka.service.matches.selection import Selection

MAX_VALUES = 20  # of one filter
MAX_NUMBER = 9999

_PLAYER = ("player",)
# fmt: off
_SPECS = (
    FilterSpec("game", "game", "text", "Game", "Only this game."),
    FilterSpec("player", "players", "text", "Player", "Only with this player.", many=True),
    FilterSpec("tag", "tags", "text", "Tag", "Only with this tag, such as a season.", many=True),
    FilterSpec("since", "since", "text", "From", "From this day, month or year."),
    FilterSpec("until", "until", "text", "Until", "Up to and with this one."),
    FilterSpec("origin", "origins", "choice", "Origin", "Only with this origin.",
               many=True, choices=tuple(Origin)),
    FilterSpec("status", "statuses", "choice", "Status", "Only with this status.",
               many=True, choices=tuple(Status)),
    FilterSpec("waiting", "waiting", "switch", "Waiting for the player",
               "Only those waiting for the player, or for me."),
    FilterSpec("void", "void", "yes_no", "Void", "Only void matches, or none of them."),
    FilterSpec("counted", "counted", "switch", "Counted in statistics",
               "Only those that statistics count."),
    FilterSpec("seats", "seats", "number", "Table size", "Only with this many seats.", least=1),
    FilterSpec("trump", "trump", "text", "Trump", "Only with a round that had this trump suit."),
    FilterSpec("bid", "bid", "number", "Bid", "Only with this bid, by the first player if any."),
    FilterSpec("measure", "measure", "text", "Measure",
               "Only those behind a measure of `insights`, such as line:moon."),
    FilterSpec("opponent", "opponents", "text", "Opponent", "Who played against the first player.",
               many=True, needs=_PLAYER),
    FilterSpec("partner", "partners", "text", "Partner", "Who was on the first player's side.",
               many=True, needs=_PLAYER),
    FilterSpec("seat", "seat", "number", "Seat", "The first player's seat, from 0, or anybody's."),
    FilterSpec("place", "place", "number", "Place", "The first player's place: 1 is a win.",
               needs=_PLAYER, least=1),
    FilterSpec("lost", "lost", "yes_no", "Lost", "Whether the first player lost.", needs=_PLAYER),
    FilterSpec("result", "result", "choice", "Against the opponent",
               "How the first player placed against the opponent.",
               needs=("player", "opponent"), choices=("ahead", "level", "behind")),
    FilterSpec("with_rounds", "with_rounds", "switch", "With rounds on record",
               "Only finished ones with rounds of the first player's on record.", needs=_PLAYER),
    FilterSpec("rated", "rated", "choice", "Rated among",
               "Only those behind the first player's rating: among people, or all with bots too.",
               needs=_PLAYER, choices=("people", "all")),
    FilterSpec("streak", "streak", "choice", "Streak",
               "The first player's current streak in the game, or their best run of wins.",
               needs=("player", "game"), choices=("current", "best")),
)
# fmt: on
FILTERS = {spec.name: spec for spec in _SPECS}
STATISTICS_FILTERS = ("game", "player", "tag", "since", "until", "origin")

_ANSWERS = dict.fromkeys(("1", "yes", "true", "on"), "yes")
_ANSWERS |= dict.fromkeys(("0", "no", "false", "off"), "no")


def read_filters(written: Iterable[tuple[str, object]]) -> Selection:
    """From names and values. None filters nothing, and a list stands for each in it."""
    fields: dict[str, Any] = {}
    for name, given in written:
        if (spec := FILTERS.get(name)) is None:
            raise BadValue(f"{quoted(name)} is not a filter. Choose from: {', '.join(FILTERS)}.")
        for one in given if isinstance(given, list | tuple) else [given]:
            if one is not None:
                value = read_value(spec, str(one))
                fields[spec.field] = (*fields.get(spec.field, ()), value) if spec.many else value
                if spec.many and len(fields[spec.field]) > MAX_VALUES:
                    raise BadValue(f"Give `{name}` at most {MAX_VALUES} times.")
    return Selection(**fields)


def read_value(spec: FilterSpec, text: str) -> object:
    word = text.strip().lower()
    match spec.kind:
        case "text":
            return text
        case "number":
            if re.fullmatch("[0-9]{1,9}", word) and spec.least <= int(word) <= MAX_NUMBER:
                return int(word)
            wanted = f"a whole number from {spec.least} to {MAX_NUMBER}"
        case "choice":
            for choice in spec.choices:
                if choice.lower() == word:
                    return choice
            wanted = listed(spec.choices, "or")
        case "switch" | "yes_no":
            if (answer := yes_or_no(word)) in ("yes", "no"):
                return answer == "yes"
            wanted = "yes or no"
    raise BadValue(f"The filter `{spec.name}` takes {wanted}, not {quoted(text)}.")


def yes_or_no(text: str) -> str:
    """Any spelling of either as that word, and anything else as it is."""
    return _ANSWERS.get(text.strip().lower(), text)


def filters_in(asked: Selection) -> list[FilterSpec]:
    """Those that are in use."""
    unused = Selection()
    return [spec for spec in _SPECS if getattr(asked, spec.field) != getattr(unused, spec.field)]
