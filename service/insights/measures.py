"""What can be measured. Each game has those that its decisions and scoring lines give."""

from collections.abc import Iterable
from typing import assert_never

from gurka.domain.errors.bad_value import BadValue
from gurka.domain.wording import counted, quoted, suggestion
from gurka.events.projection import luck, sums
from gurka.service.insights.line_names import LINE_NAMES, line_name
from gurka.service.insights.measure import Measure
from gurka.service.insights.scale import Scale

_OFTEN, _POINTS = "line:", "points:"
# fmt: off
_FIXED = (
    Measure("wins", "Matches won", Scale.SHARE, "match", of_side=True),
    Measure("place", "Average place", Scale.MEAN, "match", of_side=True, least=1),
    Measure("total", "Final score", Scale.MEAN, "match", of_side=True),
    Measure("points", "Points a round", Scale.MEAN, "round", sums.POINTS, of_side=True),
    Measure("tricks", "Tricks a round", Scale.MEAN, "round", sums.TRICKS, least=0),
    Measure("bids-made", "Bids made", Scale.SHARE, "bid", sums.MADE),
    Measure("last-card", "Rank of the last card", Scale.MEAN, "round", sums.LAST, least=0),
    Measure("thinking", "Typical time to decide", Scale.SECONDS, "decision", sums.THINK),
    Measure("cards", "Average rank, over a fair shuffle's", Scale.LUCK, "hand", luck.RANK),
    Measure("highest-cards", "Highest cards a hand, over a fair shuffle's", Scale.LUCK, "hand",
            luck.HIGHEST),
    Measure("lowest-cards", "Lowest cards a hand, over a fair shuffle's", Scale.LUCK, "hand",
            luck.LOWEST),
    Measure("trumps", "Trumps a hand, over a fair shuffle's", Scale.LUCK, "hand", luck.TRUMPS),
)
# fmt: on
MEASURES = {measure.key: measure for measure in _FIXED}


def find_measure(key: str, style: str = "french") -> Measure:
    """`line:KIND` is how often a round has that scoring line, and `points:KIND` what it gives."""
    typed = key.strip()
    if found := MEASURES.get(typed.lower()):
        return found
    prefix, _, kind = typed.partition(":")
    if kind and kind.isprintable() and f"{prefix.lower()}:" in (_OFTEN, _POINTS):
        return line_measures(kind, style)[f"{prefix.lower()}:" == _POINTS]
    hint = suggestion(typed, [*MEASURES, f"{_OFTEN}KIND", f"{_POINTS}KIND"])
    raise BadValue(f"{quoted(key)} is not a measure. {hint}")


def line_measures(kind: str, style: str) -> tuple[Measure, Measure]:
    name, stored = line_name(style, kind), sums.LINE + kind
    return (
        Measure(_OFTEN + kind, f"{name}: share of rounds", Scale.SHARE, "round", stored, True),
        Measure(_POINTS + kind, f"{name}: points a round", Scale.MEAN, "round", stored, True),
    )


def line_kinds(stored: Iterable[str]) -> list[str]:
    """Those among these stored keys, in the rule book's order."""
    order = {reason: number for number, reason in enumerate(LINE_NAMES)}
    kinds = (key.removeprefix(sums.LINE) for key in stored if key.startswith(sums.LINE))
    return sorted(kinds, key=lambda kind: (order.get(kind.partition(":")[0], len(order)), kind))


def shown(value: float, scale: Scale) -> str:
    match scale:
        case Scale.SHARE:
            return f"{value:.1%}" if 0 < value < 0.1 or 0.99 < value < 1 else f"{value:.0%}"
        case Scale.MEAN:
            return f"{value:z,.2f}"
        case Scale.LUCK:
            return f"{value:+z.2f}"
        case Scale.SECONDS:
            unit, size = next((u for u in _UNITS if value >= 2 * u[1]), _UNITS[-1])
            return f"{value / size:,.1f} {unit}"
        case _:
            assert_never(scale)


def interval(low: float | None, high: float | None, scale: Scale) -> str:
    return "" if low is None or high is None else f"{shown(low, scale)} to {shown(high, scale)}"


def samples_of(count: int, measure: Measure, pooled: bool = False) -> str:
    """`pooled` samples are from several seats at one table, so they outnumber its rounds."""
    noun = measure.sample
    if pooled and noun in ("match", "round"):
        noun = f"player-{noun}"
    return counted(count, noun, f"{noun}es" if noun.endswith("match") else "")


_UNITS = (("days", 86_400), ("h", 3600), ("min", 60), ("s", 1))
