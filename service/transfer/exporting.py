"""Matches on their way out: whole, or as a score sheet."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.games.options import option_values, written_value
from gurka.domain.state.match_state import NO_MATCH
from gurka.domain.state.setup import Setup
from gurka.domain.state.status import Status
from gurka.events.log.codec import decode
from gurka.events.log.head import Head
from gurka.events.types.event import AMENDMENTS
from gurka.events.views.sheet import by_seat
from gurka.service.matches.matches import Matches
from gurka.service.matches.selecting import match_filter
from gurka.service.matches.selection import Selection
from gurka.service.players.names import players_of
from gurka.service.ports.engine import Engine
from gurka.service.scorepads.amendments import ids_in
from gurka.service.transfer.transcript import Transcript


def exportable(matches: Matches, asked: Selection, void: bool) -> tuple[int, Iterator[str]]:
    """How many matches are selected, with or without the `void` ones, and their ids in order."""
    wanted = replace(match_filter(matches, asked), counting=not void)
    found = matches.index.summaries(wanted, None, oldest_first=True)
    return matches.index.count(wanted), (match.id for match in found)


def transcript(matches: Matches, match_id: str, everything: bool = False) -> Transcript:
    """Without `everything`, an unfinished match has no secret and stops before its live round."""
    loaded = matches.store.load(match_id)
    state, secret = loaded.state, loaded.head.secret
    records = matches.store.records(match_id)[1][: state.version]
    if state.status in (Status.WAITING, Status.PLAYING) and not everything:
        secret = b""
        if state.deal and state.round != (state.last_result and state.last_result.round):
            records = records[: max(r.version for r in records if r.type == "round_dealt") - 1]
    named = (
        r for r in records if r.type in AMENDMENTS or r.type in ("match_started", "seat_taken")
    )
    ids = ids_in(NO_MATCH, (decode(r.type, r.schema_version, r.data) for r in named))
    names = {one: player.name for one, player in matches.roster.people(ids).items()}
    notes = {v: note for v, note in matches.notes.notes(match_id).items() if v <= len(records)}
    head = Head(len(records), records[-1].hash, secret)
    return Transcript(match_id, head, records, names, matches.notes.tags(match_id), notes)


def sheet_rows(matches: Matches, match_id: str) -> Iterator[list[object]]:
    """A header, a row a round, and the totals, in a form that `import` reads."""
    state = matches.store.load(match_id).state
    setup, seats = state.setup, range(len(state.hands))
    about = {"Match": match_id[:8], "Date": setup.played_on or "", "Game": setup.game}
    if options := _changed_options(matches.engine, setup):
        about["Options"] = options
    yield [*about, "Round", *players_of(matches.roster, state)]

    def row(label: object, cells: Iterable[object]) -> list[object]:
        return [*about.values(), label, *cells]

    def absent(seat: int, number: int) -> str | None:
        out = state.out_in[setup.sides[seat]]
        if not 0 < out < number:
            return None
        return "left" if seat in state.left and out == number - 1 else ""

    if state.reports and state.reports[0].whole:
        yield row("Result", by_seat(setup, state.totals))
        return
    for result in state.results:
        # A re-entry gets its own row, since reading it as points would hide the lost life.
        back = replace(result, lines=tuple(x for x in result.lines if x.reason == "re-entry"))
        points = by_seat(setup, [a - b for a, b in zip(result.points, back.points, strict=True)])
        gaps = [absent(seat, result.round) for seat in seats]
        yield row(result.round, (points[s] if gaps[s] is None else gaps[s] for s in seats))
        if back.lines:
            yield row("Re-entry", (change or "" for change in by_seat(setup, back.points)))
    if any(last := [absent(seat, state.round + 1) or "" for seat in seats]):
        yield row(state.round + 1, last)
    if state.outcome and state.outcome.reason == "called":
        yield row("Stopped", ("" for _ in seats))
    yield row("Total", by_seat(setup, state.totals))


def _changed_options(engine: Engine, setup: Setup) -> str:
    usual: dict[str, Any] = {}
    with suppress(GurkaError):
        usual = option_values(engine.games.by_key(setup.game))
    changed = {
        name: v for name, v in setup.options.items() if name not in usual or usual[name] != v
    }
    return " ".join(f"{name}={written_value(value)}" for name, value in changed.items())
