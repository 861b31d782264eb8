from collections.abc import Sequence

from gurka.cli.output import print_table, say
from gurka.service.audit.rescored_match import RescoredMatch
from gurka.service.players.names import labels


def print_rescoring(result: RescoredMatch) -> None:
    say(f"Match {result.id[:8]}, as {result.game}", style="bold")

    def cells(now: Sequence[int], was: Sequence[int]) -> list[str]:
        return [f"{a}" if a == b else f"{a} (was {b})" for a, b in zip(now, was, strict=True)]

    pairs = list(zip(result.rounds, result.original, strict=False))
    rows: list[list[object]] = [[now.round, *cells(now.points, was.points)] for now, was in pairs]
    rows += [["Total", *cells(now.totals, was.totals)] for now, was in pairs[-1:]]
    rows += [["Place", *result.places]] if result.places else []
    if rows:
        print_table(["Round", *labels(result.players)], rows, "l" + "r" * len(result.players))
    if (first := result.diverges) is None:
        say("Every move is legal, and every trick and point is the same.")
    elif first != result.stops:
        say(f"They first diverge in round {first.round}, at event {first.version}. {first.message}")
    if last := result.stops:
        say(f"It stops in round {last.round}, at event {last.version}. {last.message}")
