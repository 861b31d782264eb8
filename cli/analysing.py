"""Analysis while somebody waits at the terminal."""

from gurka.cli.output import progress_bar
from gurka.service.analysis.analysing import analyse, count_rounds
from gurka.service.lab.decision import Decision
from gurka.service.matches.matches import Matches
from gurka.workers import cores


def analyse_with_progress(
    matches: Matches,
    match_id: str,
    seat: int | None,
    only_round: int | None = None,
    jobs: int | None = None,
) -> list[Decision]:
    with progress_bar("Analysing rounds", count_rounds(matches, match_id, only_round)) as advance:
        return analyse(matches, match_id, seat, only_round, jobs or cores(), advance)
