"""What the coach made of somebody's choices."""

from collections.abc import Sequence

from rich.text import Text

from gurka.cli.output import print_table, text
from gurka.cli.render.table import options_text
from gurka.events.views.view import View
from gurka.service.lab.decision import Decision
from gurka.service.players.names import labels


def print_decisions(view: View, decisions: Sequence[Decision]) -> None:
    names = labels(view.players)
    rows = [
        [
            d.round,
            d.move,
            names[d.seat],
            text(options_text(view, d.kind, d.made), " ?" if d.mistake else ""),
            worths_text(view, d),
        ]
        for d in decisions
    ]
    headings = ["Round", "Move", "Player", "Chose", "Each option against the best, in points"]
    print_table(headings, rows)


def worths_text(view: View, one: Decision) -> Text:
    shown = (
        text(options_text(view, one.kind, o.choice), f" {o.worth:+.1f}" if o.worth else " best")
        for o in one.options
    )
    return text(" | ").join(shown)


def mistake_text(view: View, one: Decision) -> Text:
    chose, better = (options_text(view, one.kind, c) for c in (one.made, one.options[0].choice))
    who = labels(view.players)[one.seat]
    return text(who, " chose ", chose, ", and ", better, f" was worth {one.cost} more.")


def retry_hint(view: View, one: Decision) -> str:
    flags = f"--round {one.round} --move {one.move - 1} --as {one.seat}"
    return f"Try it again with `gurka fork {view.id[:8]} {flags}`."
