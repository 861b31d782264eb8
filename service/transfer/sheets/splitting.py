"""Finding the matches in score sheets, and what their cells hold."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from gurka.domain.games.options import with_options
from gurka.domain.wording import listed
from gurka.service.matches.selecting import read_day
from gurka.service.matches.starting import default_game
from gurka.service.ports.engine import Engine
from gurka.service.scorepads.typed_reports import check_language
from gurka.service.transfer.checked_match import CheckedMatch
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.file_settings import CELLS, FileSettings
from gurka.service.transfer.sheets.scoring import check_sheet_match, wrong_totals
from gurka.service.transfer.sheets.sheet_entry import SheetEntry
from gurka.service.transfer.sheets.written_sheet import WrittenSheet


def check_sheets(
    engine: Engine, sheets: Sequence[WrittenSheet], settings: FileSettings
) -> list[CheckedMatch]:
    day = settings.day and read_day(engine, settings.day)
    settings = replace(settings, day=day, language=check_language(settings.language))
    with_options(engine.games.find(settings.game or default_game(engine)), settings.options)
    if settings.cells:
        return _read_as(engine, sheets, settings)
    tried = {kind: _read_as(engine, sheets, replace(settings, cells=kind)) for kind in CELLS}
    likely = {kind: found for kind, found in tried.items() if _is_likely(kind, sheets, found)}
    sound = {kind: found for kind, found in likely.items() if not _faults(found)}
    if len({repr([(m.players, m.state.totals) for m in found]) for found in sound.values()}) > 1:
        flags = listed((f"--cells {kind}" for kind in sound), "or")
        words = f"The cells could be {listed(sound, 'or')}. Say which, with {flags}."
        return [
            CheckedMatch(
                where := sheets[0].rows[0].where, [FileProblem(where, words, "ambiguous_cells")]
            )
        ]
    kind = min(sound or likely, key=lambda kind: _faults(tried[kind]))
    words = f"The cells were read as {kind}. If they are something else, say so with --cells."
    for match in [match for match in tried[kind] if match.problems][-1:]:
        last = match.problems.pop()
        match.problems.append(replace(last, message=f"{last.message} {words}"))
    return tried[kind]


def _faults(found: Iterable[CheckedMatch]) -> int:
    return sum(len(match.problems) for match in found)


def _is_likely(kind: str, sheets: Sequence[WrittenSheet], found: Sequence[CheckedMatch]) -> bool:
    states = [match.state for match in found]
    if kind == "cards":
        return all(problem.code != "needs_points" for m in found for problem in m.problems)
    if kind == "totals":  # these seldom fall, and under rules that count cards they never do
        falls = [min(result.points) < 0 for state in states for result in state.results]
        starts_low = any(0 in result.points for state in states for result in state.results[:1])
        return not (any(falls) and starts_low and not any(state.counters for state in states))
    if kind == "results":
        unnumbered = all(row.number is None for sheet in sheets for row in sheet.rows)
        return unnumbered and all(match.notes == () for match in found)
    return True


def _read_as(
    engine: Engine, sheets: Sequence[WrittenSheet], settings: FileSettings
) -> list[CheckedMatch]:
    found: list[CheckedMatch] = []
    for sheet in sheets:
        since = len(found)  # a totals row is for one match, or for all since the last such row
        for rows, total in _matches(sheet.rows, settings.cells == "results"):
            if rows:
                found.append(check_sheet_match(engine, sheet.names, rows, settings))
            if total and found[since:] and not _faults(found[since:]):
                found[-1].problems.extend(wrong_totals(sheet.names, total, found[since:]))
            since = len(found) if total else since
    return found


def _matches(
    rows: Sequence[SheetEntry], one_each: bool
) -> Iterator[tuple[list[SheetEntry], SheetEntry | None]]:
    """Each match's rows, with the totals row that follows them."""
    match: list[SheetEntry] = []
    for row, following in zip(rows, [*rows[1:], None], strict=True):
        closes = following is None or following.number == 1
        if row.kind == "total" or (row.kind == "unnumbered" and closes):
            yield match, row
            match = []
            continue
        last = match[-1] if match else row
        moved_on = (row.day, row.match, row.game) != (last.day, last.match, last.game)
        # Numbered rounds that run on under a later date are one long match.
        runs_on = row.number and row.number - 1 == last.number and row.match == last.match
        alone = one_each or "result" in (row.kind, last.kind)
        if match and (alone or row.number == 1 or (moved_on and not runs_on)):
            yield match, None
            match = []
        match.append(row)
    yield match, None
