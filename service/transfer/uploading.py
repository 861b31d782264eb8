"""Imports over the network: only score sheets, of a bounded size, and in the sender's name.

Whoever may keep a score pad may import, and has the same say over what comes of it.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from functools import partial

from msgspec.structs import replace

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.errors.refused import Refused
from gurka.service.matches.matches import Matches
from gurka.service.matches.tagging import clean_tags
from gurka.service.players.player import Player
from gurka.service.tables.access import require_scorekeeper
from gurka.service.transfer.causes import by_cause
from gurka.service.transfer.file_checking import Item, MatchFile, check_files
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.file_settings import FileSettings
from gurka.service.transfer.import_preview import ImportPreview
from gurka.service.transfer.importing import carry_out, on_record, refuse_import
from gurka.service.transfer.planned import Planned
from gurka.service.transfer.planning import (
    conflicts_in,
    new_players,
    plan_import,
    with_usual_options,
)
from gurka.service.transfer.sheets.reading import Reading
from gurka.service.transfer.sheets.written_file import WrittenFile
from gurka.service.transfer.storing import outcome


def import_upload(
    matches: Matches,
    files: Sequence[MatchFile],
    settings: FileSettings,
    conflicts: str | None,
    sender: Player,
    most_rows: int,
    store: bool,
) -> ImportPreview:
    """Unless it is to `store`, faults are in the answer, beside how the sheets were read."""
    settings = replace(settings, tags=tuple(clean_tags(settings.tags)))
    if settings.game:
        matches.engine.games.by_key(settings.game)  # never a path
    readings: list[Reading] = []
    sheets = _only_sheets(files, most_rows)
    checked = list(
        check_files(matches.engine, sheets, with_usual_options(matches, settings), readings)
    )
    problems = [problem for match in checked for problem in match.problems]
    with matches.store.transaction() if store and not problems else nullcontext():
        plan = [] if problems else plan_import(matches, checked, conflicts)
        problems += [*conflicts_in(plan, conflicts), *_not_theirs(matches, plan, sender)]
        players = new_players(matches, plan)
        results = [outcome("", step.match.state, step.match.players, step.action) for step in plan]
        if store:
            refuse_import(problems)
            results = carry_out(matches, plan, settings, sender.name, sender, problems)
            refuse_import(problems)
            # What is stored already may be private, so it is told as the sender wrote it.
            results = [
                outcome("", step.match.state, step.match.players, "known")
                if step.action == "known"
                else result
                for step, result in zip(plan, on_record(matches, plan, results), strict=True)
            ]
    return ImportPreview(
        readings=readings,
        faults=by_cause(problems),
        warnings=by_cause(w for match in checked if not match.problems for w in match.warnings),
        matches=results,
        new_players=players,
        import_id=next((match.import_id for match in results if match.import_id), None),
    )


def _only_sheets(files: Sequence[MatchFile], most_rows: int) -> list[MatchFile]:
    """An export brings ids and chains of its own, which only the operator may vouch for."""
    sheets: list[MatchFile] = []
    rows = 0
    for name, read in files:
        if not isinstance(first := next(iter(read()), None), WrittenFile):
            words = f"{name} is not a score sheet. The host can read it with `gurka import`."
            raise BadInput(words, "bad_file")
        rows += sum(len(sheet.rows) for sheet in first.sheets)
        if rows > most_rows:
            words = f"At most {most_rows:,} rounds or results can be imported at a time here."
            raise BadInput(f"{words} The host can read more with `gurka import`.", "too_large")
        sheets.append((name, partial(list[Item], [first])))
    return sheets


def _not_theirs(matches: Matches, plan: Iterable[Planned], sender: Player) -> Iterator[FileProblem]:
    for step in plan:
        for other in step.stored if step.action == "replaced" else ():
            try:
                require_scorekeeper(matches, other, sender)
            except Refused:
                words = f"Only its players or its scorekeeper may replace match {other[:8]}."
                yield FileProblem(step.match.where, words, "not_yours", step.match.file)
