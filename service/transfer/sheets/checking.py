"""A file of score sheets, put through the rules."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from gurka.domain.games.options import with_options
from gurka.domain.wording import listed
from gurka.events.views.sheet import seats_of
from gurka.service.matches.selecting import read_day
from gurka.service.matches.starting import default_game
from gurka.service.ports.engine import Engine
from gurka.service.scorepads.typed_reports import check_language
from gurka.service.transfer.checked_match import CheckedMatch
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.file_settings import FileSettings
from gurka.service.transfer.sheets.guessing import guess_cells
from gurka.service.transfer.sheets.reading import Reading
from gurka.service.transfer.sheets.seating import is_game_guessed
from gurka.service.transfer.sheets.splitting import read_as
from gurka.service.transfer.sheets.written_file import WrittenFile


def check_written(
    engine: Engine, written: WrittenFile, settings: FileSettings
) -> tuple[Reading, list[CheckedMatch]]:
    """All that was decided in reading it, and its matches."""
    day = settings.day and read_day(engine, settings.day)
    settings = replace(settings, day=day, language=check_language(settings.language))
    game = with_options(engine.games.find(settings.game or default_game(engine)), settings.options)
    sheets, reading = written.sheets, written.reading
    # A column that may be no player would only bring faults that hide this one.
    if not sheets or any(problem.code == "ambiguous_column" for problem in written.problems):
        return reading, []
    if settings.cells:
        cells, found = settings.cells or None, read_as(engine, sheets, settings)
    else:
        cells, found = guess_cells(engine, sheets, settings)
    guessed = [] if settings.cells or not cells or sheets[0].holds == (cells,) else ["cells"]
    if any(is_game_guessed(engine, sheet.rows[0], settings) for sheet in sheets):
        guessed.append("game")
    days = sorted(filter(None, (row.day or day for sheet in sheets for row in sheet.rows)))
    reading = replace(
        reading,
        games=tuple(dict.fromkeys(m.state.setup.game for m in found if m.players)) or (game.key,),
        cells=cells,
        days=tuple(days[:1] + days[-1:]),
        guessed=(*reading.guessed, *guessed),
    )
    if found and (first := found[0]).players:
        found[0] = replace(
            first, warnings=[*written.warnings, *_assumptions(reading, found), *first.warnings]
        )
    return reading, found


def _assumptions(reading: Reading, found: Sequence[CheckedMatch]) -> Iterator[FileProblem]:
    """Those that only a reader of the sheet can check."""
    where, first = found[0].where, found[0].state
    accented = dict.fromkeys(n for match in found for n in match.players if n and not n.isascii())
    if "encoding" in reading.guessed and accented:
        names = listed(list(accented)[:12])
        words = f"The encoding is a guess. If it spells {names} wrongly, name it with --encoding."
        yield FileProblem(where, words, "encoding")
    if undated := [match for match in found if match.players and not match.state.setup.played_on]:
        words = "A match without a date counts as played today. Give one with --date."
        yield FileProblem(undated[0].where, words, "undated")
    if reading.cells == "tricks" and len(first.totals) < len(first.hands):
        seats = (seats_of(first.setup, (side,)) for side in range(len(first.totals)))
        teams = (" & ".join(str(found[0].players[seat]) for seat in some) for some in seats)
        yield FileProblem(where, f"Partners sit opposite: {' against '.join(teams)}.", "partners")
