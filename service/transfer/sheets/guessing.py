"""What the cells of score sheets hold, where nobody says. Only one reading may fit."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from gurka.domain.state.status import Status
from gurka.domain.wording import listed
from gurka.service.ports.engine import Engine
from gurka.service.transfer.checked_match import CheckedMatch
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.file_settings import CELLS, FileSettings
from gurka.service.transfer.sheets.seating import is_game_guessed
from gurka.service.transfer.sheets.splitting import read_as, rows_by_match
from gurka.service.transfer.sheets.written_sheet import WrittenSheet

_FIRST_SAMPLE = 24  # rows
_FROM_CUTTING = ("ambiguous_totals", "wrong_total")  # faults that a sample's last row can cause
_Tried = dict[str, list[CheckedMatch]]


def guess_cells(
    engine: Engine, sheets: Sequence[WrittenSheet], settings: FileSettings
) -> tuple[str | None, list[CheckedMatch]]:
    """What they hold, and the matches. Wrong readings fail early, so it tries the first rows."""
    kinds = _candidates(sheets)
    rows, size = sum(len(sheet.rows) for sheet in sheets), _FIRST_SAMPLE
    guessed_game = is_game_guessed(engine, sheets[0].rows[0], settings)
    while True:
        sample, whole = _first_rows(sheets, size), size >= rows
        tried = {kind: read_as(engine, sample, replace(settings, cells=kind)) for kind in kinds}
        tried = {kind: found for kind, found in tried.items() if _is_likely(kind, found)} or tried
        ignored = ("unlikely", *(() if whole else _FROM_CUTTING))
        faults = {kind: _faults(found, ignored) for kind, found in tried.items()}
        doubts = {kind: _doubts(found) for kind, found in tried.items()}
        kinds = [kind for kind in tried if not faults[kind]]
        if not guessed_game or _agree(tried, kinds):  # only a known game's rules can rule one out
            kinds = [kind for kind in kinds if not doubts[kind]] or kinds
        if len(kinds) < 2 or (_agree(tried, kinds) and (whole or _has_no_rounds(sheets))):
            break
        if whole:
            return None, [_undecided(sheets, kinds, guessed_game)]
        size *= 8
    kind = min(kinds or tried, key=lambda kind: (faults[kind], doubts[kind], _open(tried[kind])))
    return kind, tried[kind] if whole else read_as(engine, sheets, replace(settings, cells=kind))


def _candidates(sheets: Sequence[WrittenSheet]) -> list[str]:
    rows = [row for sheet in sheets for row in sheet.rows]
    usual: list[str] = [kind for kind in CELLS if kind != "tricks"]
    said = [sheet.holds or usual for sheet in sheets]
    kinds: list[str] = [kind for kind in CELLS if all(kind in some for some in said)] or usual
    if any(row.number is not None for row in rows):
        return [kind for kind in kinds if kind not in ("results", "places")] or kinds
    # Few sheets look like places, and those that do not should not be refused as bad ones.
    firsts = all(
        any(c.text.strip("=T").startswith("1") for c in r.cells) for r in rows[:_FIRST_SAMPLE]
    )
    return kinds if firsts or kinds == ["places"] else [kind for kind in kinds if kind != "places"]


def _first_rows(sheets: Iterable[WrittenSheet], size: int) -> list[WrittenSheet]:
    sample = []
    for sheet in sheets:
        if size > 0:
            sample.append(replace(sheet, rows=sheet.rows[:size]))
        size -= len(sheet.rows)
    return sample


def _is_likely(kind: str, found: Sequence[CheckedMatch]) -> bool:
    states = [match.state for match in found]
    if kind == "cards":
        return all(problem.code != "needs_points" for m in found for problem in m.problems)
    if kind == "totals":  # these seldom fall, and under rules that count cards they never do
        falls = [min(result.points) < 0 for state in states for result in state.results]
        starts_low = any(0 in result.points for state in states for result in state.results[:1])
        return not (any(falls) and starts_low and not any(state.counters for state in states))
    if kind == "places":
        return not any(match.problems for match in found)
    return kind != "results" or all(match.notes == () for match in found)


def _faults(found: Iterable[CheckedMatch], ignored: Sequence[str]) -> int:
    return sum(problem.code not in ignored for match in found for problem in match.problems)


def _doubts(found: Iterable[CheckedMatch]) -> int:
    return sum(doubt.code == "unlikely" for match in found for doubt in match.warnings)


def _open(found: Iterable[CheckedMatch]) -> int:
    return sum(match.state.status is Status.PLAYING for match in found)


def _agree(tried: _Tried, kinds: Iterable[str]) -> bool:
    return len({repr([(m.players, m.state.totals) for m in tried[kind]]) for kind in kinds}) < 2


def _has_no_rounds(sheets: Iterable[WrittenSheet]) -> bool:
    """With one row to a match, readings that agree on the first rows agree on all."""
    return all(len(rows) < 2 for sheet in sheets for rows, _ in rows_by_match(sheet.rows, False))


def _undecided(
    sheets: Sequence[WrittenSheet], kinds: Sequence[str], game_too: bool
) -> CheckedMatch:
    flags, where = listed((f"--cells {kind}" for kind in kinds), "or"), sheets[0].rows[0].where
    words = f"The cells could be {listed(kinds, 'or')}. Say which, with {flags}."
    words += " Name the game with --game." if game_too else ""
    return CheckedMatch(where, [FileProblem(where, words, "ambiguous_cells")])
