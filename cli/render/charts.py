"""Charts in plain characters, which read the same without colour."""

from collections.abc import Sequence

from gurka.cli.output import can_show, console, say

_EIGHTHS = " ▏▎▍▌▋▊▉"
_WIDTH = 16


def bar(value: float, most: float) -> str:
    eighths = round(8 * _WIDTH * max(value, 0) / most) if most > 0 else 0
    if not can_show(_EIGHTHS):
        return "#" * round(eighths / 8)
    return ("█" * (eighths // 8) + _EIGHTHS[eighths % 8]).rstrip()


def print_line_chart(values: Sequence[float], first: str, last: str, height: int = 7) -> None:
    """The values from left to right, with labels for the two ends."""
    low, high = min(values), max(values)
    width = max(20, min(60, console().width - 10))
    shown = [values[round(n * (len(values) - 1) / (width - 1))] for n in range(width)]
    levels = [round((height - 1) * (v - low) / (high - low)) if high > low else 0 for v in shown]
    dot, axis = "•│" if can_show("•│") else "*|"
    for level in reversed(range(height)):
        label = f"{high:.1f}" if level == height - 1 else f"{low:.1f}" if not level else ""
        say(f"{label:>6} {axis}", "".join(dot if n == level else " " for n in levels).rstrip())
    say(" " * 8, first, last.rjust(width - len(first)), style="dim")
