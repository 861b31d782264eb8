"""Stepping through a replay: by key on a terminal, and by line from a pipe."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice

import typer

from gurka.cli.keyboard import is_terminal, read_line
from gurka.cli.output import console, say
from gurka.cli.render.narration import narrate
from gurka.cli.render.table import by_name, options_text, print_heading, print_table_state
from gurka.domain.state.value_type import ValueType
from gurka.events.move_events import KINDS_BY_EVENT_NAME
from gurka.service.matches.step import Step
from gurka.service.players.names import labels

_KEYS = {
    "next": ("n", "", " ", "\r", "\n", "\x1b[C", "\x1bOC", "\xe0M"),
    "back": ("b", "p", "\x7f", "\x1b[D", "\x1bOD", "\xe0K"),
    "next round": ("]", "\x1b[B", "\x1bOB", "\xe0P"),
    "last round": ("[", "\x1b[A", "\x1bOA", "\xe0H"),
    "start": ("s", "\x1b[H", "\x1b[1~"),
    "end": ("e", "\x1b[F", "\x1b[4~"),
    "quit": ("q", "\x1b"),
}
_LEGEND = "n/right: next   b/left: back   ] [: rounds   s: start   e: end   q: quit"


def step_through(
    parts: Sequence[int | None], read: Callable[[int | None], list[Step]], first: Step
) -> None:
    """A long match is `read` a part at a time, as the keys come to it."""
    steps_in = lru_cache(maxsize=4)(lambda part: read(parts[part]))

    def following(part: int, index: int, by: int) -> Iterator[tuple[int, int]]:
        """The positions from this one on, forward or back."""
        while 0 <= part < len(parts):
            while 0 <= index < len(steps_in(part)):
                yield part, index
                index += by
            part += by
            index = len(steps_in(part)) - 1 if by < 0 <= part else 0

    def moved(here: tuple[int, int], by: int, to_deal: bool) -> tuple[int, int]:
        there = here
        for there in islice(following(*here, by), 1, None):
            if not to_deal or steps_in(there[0])[there[1]].move == 0:
                break
        return there

    part = 0 if parts[0] is None else parts.index(first.round)
    here = part, [step.events[0].version for step in steps_in(part)].index(first.events[0].version)
    keys, last = _keys(), len(parts) - 1
    while True:
        steps = steps_in(here[0])
        _show(steps[here[1]], here == (last, len(steps) - 1))
        key = next(keys, "q")
        match next((name for name, bound in _KEYS.items() if key in (name, *bound)), ""):
            case "next" | "next round" as name:
                here = moved(here, 1, name == "next round")
            case "back" | "last round" as name:
                here = moved(here, -1, name == "last round")
            case "start":
                here = 0, 0
            case "end":
                here = last, len(steps_in(last)) - 1
            case "quit":
                return


def _show(step: Step, last: bool) -> None:
    view, made = step.view, step.events[0]
    console().clear() if is_terminal() else say()
    print_heading(view)
    where = f"move {step.move}" if step.move else "the deal"
    say(f"Round {step.round}, {where}{' (the end)' if last else ''}", style="bold")
    say("Totals: ", by_name(view, dict(enumerate(view.scores))))
    say()
    kind = KINDS_BY_EVENT_NAME.get(made.type)
    if step.options and kind and kind.value_type is not ValueType.CARDS:
        had = "could choose from " if len(step.options) > 1 else "had to choose "
        options = options_text(view, kind, step.options)
        say(labels(view.players)[made.data["seat"]], " ", had, options)
    narrate(view, (event for event in step.events if event.type != "round_dealt"), replayed=True)
    print_table_state(view, replayed=True)
    say()
    say(_LEGEND, style="dim")


def _keys() -> Iterator[str]:
    if not is_terminal():
        yield from iter(lambda: read_line("> "), None)
        return
    with suppress(EOFError, KeyboardInterrupt):
        while typed := typer.getchar():  # a held key arrives several at a time
            yield from re.findall(r"\x1b[\[O]\d*[A-Z~]|\xe0.|.", typed, re.DOTALL)
