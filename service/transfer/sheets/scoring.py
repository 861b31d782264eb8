"""One match's rows of a score sheet, put through the rules."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby

from msgspec.structs import replace

from gurka.domain.cards.notation import folded
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.errors.refused import Refused
from gurka.domain.errors.too_slow import TooSlow
from gurka.domain.games.options import with_options
from gurka.domain.rules.reasons import reason_words
from gurka.domain.state.match_state import MatchState
from gurka.domain.state.occupant import Occupant
from gurka.domain.state.origin import Origin
from gurka.domain.state.status import Status
from gurka.domain.wording import listed
from gurka.events.log.chain import Entry
from gurka.events.reported.scoring import seats_in, takes_cards
from gurka.events.scoring import ending_of
from gurka.events.types.event import Claim
from gurka.events.types.match_called import MatchCalled
from gurka.events.types.round_reported import RoundReported
from gurka.events.types.seat_left import SeatLeft
from gurka.events.views.sheet import by_seat, seats_of
from gurka.service.matches.starting import default_game, opening, table_setup
from gurka.service.matches.tagging import clean_tags
from gurka.service.players.names import seat_of, table_names
from gurka.service.ports.engine import Engine
from gurka.service.scorepads.scorekeeping import decide_claims
from gurka.service.scorepads.typed_reports import read_last_card, read_points
from gurka.service.transfer.checked_match import CheckedMatch
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.file_settings import FileSettings
from gurka.service.transfer.sheets.cell import Cell
from gurka.service.transfer.sheets.sheet_entry import SheetEntry

_LEFT = ("left", "leaves", "quit")
_ABSENT = ("", "-", "\N{EN DASH}", "\N{EM DASH}", "x", "out", "dnp")
_HOLE = "The cell is blank, and a blank is never 0. Write the score, or 'left' for one who left."


def check_sheet_match(
    engine: Engine, header: Sequence[Cell], rows: Sequence[SheetEntry], settings: FileSettings
) -> CheckedMatch:
    first, problems = rows[0], list[FileProblem]()
    try:
        columns, names, state = _table(engine, header, rows, settings)
        tags = clean_tags([*settings.tags, *(tag for row in rows for tag in row.tags)])
    except TooSlow:
        raise
    except GurkaError as error:
        return CheckedMatch(first.where, [FileProblem(first.where, str(error), error.code)])
    entries: list[Entry] = []
    for index, row in enumerate(rows):
        cells = [row.cells[column] for column in columns]
        if problems or state.status is not Status.PLAYING:
            if problems:  # the rules cannot go on, but every cell can still be looked at
                later = [[other.cells[c].text for other in rows[index:]] for c in columns]
                problems += _unreadable(state, cells, later, settings)
            elif not (row is rows[-1] and _are_totals(cells, state)):
                problems.append(_after_the_end(row, state))
            continue
        if row is rows[-1] and index > 1 and row.number is None and _are_totals(cells, state):
            words = "This may be a round, or the totals. Add a Round column, with 'Total' if it is."
            problems.append(FileProblem(row.where, words, "ambiguous_totals"))
        try:
            state = _enter_row(engine, state, names, row, cells, settings, entries, problems)
        except TooSlow:
            raise
        except GurkaError as error:
            unnamed = error.code == "needs_leader" and not row.leader
            hint = " Name them in a Led column." if unnamed else ""
            problems.append(FileProblem(row.where, f"{error}{hint}", error.code))
    if settings.finish and not problems and state.status is Status.PLAYING and state.round:
        state, more = decide_claims(engine, state, [MatchCalled()])
        entries += more
    early = state.outcome and state.outcome.reason == "result" and _stops_short(engine, state)
    notes = ("The rules would have played on from these totals.",) if early else ()
    return CheckedMatch(first.where, problems, names, state, None, entries, tuple(tags), notes)


def wrong_totals(
    header: Sequence[Cell], row: SheetEntry, matches: Sequence[CheckedMatch]
) -> list[FileProblem]:
    """A totals row may be for the last of the matches, or for them all."""
    readings, columns = [], _numbered(name.text for name in header)
    for counted_in in (matches[-1:], matches):
        sums: Counter[tuple[str, int]] = Counter()
        for match in counted_in:
            totals = by_seat(match.state.setup, match.state.totals)
            sums.update(dict(zip(_numbered(n or "" for n in match.players), totals, strict=True)))
        wrong = []
        for name, column, cell in zip(header, columns, row.cells, strict=True):
            due = sums.get(column, sums[folded(_partners(name.text)[0]), 0])
            if folded(cell.text) not in _ABSENT and _number(cell) != due:
                words = f"The total is written {cell.text}, and the rules give {due}."
                wrong.append(FileProblem(cell.where, words, "wrong_total"))
        readings.append(wrong)
    return min(readings, key=len)


def _numbered(names: Iterable[str]) -> list[tuple[str, int]]:
    """A bot may have several columns."""
    keys = list(map(folded, names))
    return [(key, keys[:place].count(key)) for place, key in enumerate(keys)]


def _table(
    engine: Engine, header: Sequence[Cell], rows: Sequence[SheetEntry], settings: FileSettings
) -> tuple[list[int], tuple[str, ...], MatchState]:
    """Each seat's column and name, and the match before its first round."""
    game, options = settings.game or default_game(engine), dict(settings.options)
    if rows[0].game and folded(rows[0].game) != (given := engine.games.find(game)).key:
        game = engine.games.by_key(rows[0].game).key
        options = options if settings.game is None and given.key == game else {}
    options = dict(pair.partition("=")[::2] for pair in rows[0].options.split()) | options
    series = [tuple(folded(row.cells[c].text) for row in rows) for c in range(len(header))]
    seats = [(c, cell.text) for c, cell in enumerate(header) if set(series[c]) - set(_ABSENT)]
    rules = engine.games.rules(with_options(engine.games.find(game), options).rules)
    most = rules.seats.counts()[-1]
    if len(set(rules.seats.sides(most))) < most and len(seats) > 1:
        teams = [[(c, name) for name in _partners(text)] for c, text in seats]
        if all(len(team) == 1 for team in teams):  # partners are those with the same scores
            alike = groupby(
                sorted(seats, key=lambda s: series.index(series[s[0]])), lambda s: series[s[0]]
            )
            teams = [list(team) for _, team in alike]
        if len(teams) > 1 and len(set(map(len, teams))) == 1:
            seats = list(chain(*zip(*teams, strict=True)))
    names = table_names(name for _, name in seats)
    setup = table_setup(engine, game, options, len(seats), Origin.IMPORTED)
    setup = replace(setup, reported=True, played_on=rows[0].day or settings.day)
    state = opening(engine, setup, list(map(Occupant, range(len(seats)))), engine.given_dealer([]))[
        0
    ]
    if settings.cells == "cards" and not takes_cards(state, rules):
        raise Refused(f"{setup.game} cannot be scored from last cards.", "needs_points")
    return [column for column, _ in seats], names, state


def _enter_row(
    engine: Engine,
    state: MatchState,
    names: Sequence[str],
    row: SheetEntry,
    cells: Sequence[Cell],
    settings: FileSettings,
    entries: list[Entry],
    problems: list[FileProblem],
) -> MatchState:
    def enter(claim: Claim) -> MatchState:
        after, more = decide_claims(engine, state, [claim])
        entries.extend(more)
        return after

    if row.kind == "stopped":
        return enter(MatchCalled())
    whole = settings.cells == "results" or row.kind == "result"
    if not whole and row.number not in (None, state.round + 1):
        raise BadInput(f"This is numbered round {row.number}, where {state.round + 1} is due.")
    leavers = [seat for seat in seats_in(state) if folded(cells[seat].text) in _LEFT]
    for seat in leavers:
        state = enter(SeatLeft(seat))
    if leavers and all(folded(cell.text) in (*_ABSENT, *_LEFT) for cell in cells):
        return state
    values = _values(
        state, names, cells, settings.cells == "cards" and not whole, settings, problems
    )
    if problems:
        return state
    if settings.cells == "cards" and not whole:
        leader = seat_of(names, row.leader.text) if row.leader else None
        return enter(RoundReported(tuple(v if v is None else str(v) for v in values), leader))
    sides, points = state.setup.sides, list[int | None]()
    for side, before in enumerate(state.totals):
        own = {values[seat] for seat in seats_of(state.setup, (side,))}
        if len(own) > 1:
            team = listed(name for name, its in zip(names, sides, strict=True) if its == side)
            raise BadInput(f"{team} sit as partners, so they must have the same points.")
        value = own.pop()
        points.append(
            None if value is None else int(value) - (before if settings.cells == "totals" else 0)
        )
    return enter(RoundReported(points=tuple(points), whole=whole))


def _values(
    state: MatchState,
    names: Sequence[str],
    cells: Sequence[Cell],
    cards: bool,
    settings: FileSettings,
    problems: list[FileProblem],
) -> list[str | int | None]:
    values: list[str | int | None] = [None] * len(cells)
    for seat, cell in enumerate(cells):
        side = state.setup.sides[seat]
        try:
            if out := state.out_in[side]:
                unchanged = state.totals[side] if settings.cells == "totals" else 0
                if folded(cell.text) not in (*_ABSENT, *_LEFT) and _number(cell) != unchanged:
                    raise BadInput(f"{names[seat]} has been out of the match since round {out}.")
            elif not cell.text:
                raise BadInput(_HOLE, "hole")
            else:
                values[seat] = _value(state, cell, cards, settings)
        except BadInput as error:
            problems.append(FileProblem(cell.where, str(error), error.code))
    return values


def _unreadable(
    state: MatchState, cells: Sequence[Cell], later: Sequence[Sequence[str]], settings: FileSettings
) -> Iterator[FileProblem]:
    # Where nobody can be put out, a blank is a hole even at the foot of a column.
    lasting = not any(spec.name in ("lives", "out-at-limit") for spec in state.setup.rules)
    for seat, (cell, column) in enumerate(zip(cells, later, strict=True)):
        try:
            if not cell.text and (any(column) or lasting) and seat not in state.left:
                raise BadInput(_HOLE, "hole")
            if folded(cell.text) not in (*_ABSENT, *_LEFT):
                _value(state, cell, settings.cells == "cards", settings)
        except BadInput as error:
            yield FileProblem(cell.where, str(error), error.code)


def _value(state: MatchState, cell: Cell, cards: bool, settings: FileSettings) -> str | int:
    if cards:
        return read_last_card(cell.text, state.setup.deck, settings.language)
    return read_points(cell.text)


def _number(cell: Cell) -> int | None:
    try:
        return read_points(cell.text)
    except BadInput:
        return None


def _are_totals(cells: Sequence[Cell], state: MatchState) -> bool:
    """Whether a row says just what the rows above it add up to, and could not be one of them."""
    totals, written = by_seat(state.setup, state.totals), tuple(map(_number, cells))
    return written == totals and all(
        by_seat(state.setup, r.points) != totals for r in state.results
    )


def _after_the_end(row: SheetEntry, state: MatchState) -> FileProblem:
    assert state.outcome is not None
    why = reason_words(state.setup.deck.style, state.outcome.reason, state.outcome.figures)
    fix = "Start the next match with a header, or give this table's rules with --option."
    return FileProblem(
        row.where, f"The match ended in round {state.round}: {why}. {fix}", "after_end"
    )


def _stops_short(engine: Engine, state: MatchState) -> bool:
    return ending_of(state, engine.games.rules(state.setup.rules)) is None


def _partners(text: str) -> list[str]:
    return [name for name in re.split(r"\s*[&+/]\s*|\s+and\s+", text) if name] or [text]
