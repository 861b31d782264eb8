"""The corrections that a match has had, in words."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from gurka.domain.state.match_state import MatchState
from gurka.domain.state.occupant import Occupant
from gurka.domain.state.report import Report
from gurka.domain.state.setup import Setup
from gurka.domain.wording import listed
from gurka.events.log.codec import decode
from gurka.events.log.record import Record
from gurka.events.types.amendment import Amendment
from gurka.events.types.date_corrected import DateCorrected
from gurka.events.types.event import AMENDMENTS, Event
from gurka.events.types.match_voided import MatchVoided
from gurka.events.types.rounds_corrected import RoundsCorrected
from gurka.events.types.seat_corrected import SeatCorrected
from gurka.events.views.redact import iso
from gurka.events.views.sheet import entered
from gurka.events.views.wording import report_words
from gurka.service.matches.matches import Matches
from gurka.service.players.names import labels, names_by_id, names_in
from gurka.service.scorepads.change import Change


def changes(
    state: MatchState,
    records: Iterable[Record],
    names_of: Callable[[Collection[str]], Mapping[str, str]],
    notes: Callable[[], Mapping[int, str]],
) -> list[Change]:
    amended = [
        (r, decode(r.type, r.schema_version, r.data)) for r in records if r.type in AMENDMENTS
    ]
    if not amended:
        return []
    people, reasons = names_of(ids_in(state, (event for _, event in amended))), notes()
    seats = labels(names_in(state, people))
    return [
        Change(
            record.version,
            iso(record.at),
            people.get(event.author or "", "The operator"),
            amendment_words(event, state.setup, seats, people),
            reasons.get(record.version, ""),
        )
        for record, event in amended
        if isinstance(event, Amendment)
    ]


def stored_changes(
    matches: Matches, match_id: str, state: MatchState, records: Iterable[Record]
) -> list[Change]:
    names_of = partial(names_by_id, matches.roster)
    return changes(state, records, names_of, partial(matches.notes.notes, match_id))


def ids_in(state: MatchState, events: Iterable[Event]) -> list[str]:
    """Everyone whom a match names: its players, now or before a correction, and its authors."""
    ids = [who.player for who in state.occupants if who]
    for event in events:
        ids += [event.player] if isinstance(event, Occupant) else []
        ids += [event.terms.host] if isinstance(event, Setup) and event.terms else []
        ids += [event.author] if isinstance(event, Amendment) else []
        ids += [event.old, event.new] if isinstance(event, SeatCorrected) else []
    return [one for one in dict.fromkeys(ids) if one]


def amendment_words(
    event: Event, setup: Setup, seats: Sequence[str], people: Mapping[str, str]
) -> str:
    match event:
        case SeatCorrected(swapped=int()):
            return (
                f"{people.get(event.old or '')} and {people.get(event.new)} swap seats and scores"
            )
        case SeatCorrected():
            return f"{people.get(event.new)} played, not {people.get(event.old or '', 'a bot')}"
        case DateCorrected():
            return f"played on {event.new}" + (f", not {event.old}" if event.old else "")
        case RoundsCorrected():
            return _rounds_words(event, setup, seats)
    return "the match is void" if isinstance(event, MatchVoided) else "the match counts again"


def _rounds_words(event: RoundsCorrected, setup: Setup, seats: Sequence[str]) -> str:
    words = partial(_report_words, setup=setup, seats=seats)
    match event.old, event.new:
        case (was,), (now,) if replace(was, last=False) == now:
            return f"play went on after round {event.round}"
        case (was,), (now,) if replace(was, left=now.left) == now and {*now.left} < {*was.left}:
            return f"{listed(seats[s] for s in was.left if s not in now.left)} stayed after all"
        case (was, gone), (now,) if replace(was, left=now.left, last=now.last) == now:
            # Its leavers, or the early end, have moved to the round before it.
            return f"round {event.round + 1} dropped: {words(replace(gone, left=(), last=False))}"
    old, new = (" then ".join(map(words, reports)) for reports in (event.old, event.new))
    if not old or not new:
        return f"round {event.round} {'added' if new else 'dropped'}: {old or new}"
    return f"round {event.round} is {new}; it was {old}"


def _report_words(report: Report, setup: Setup, seats: Sequence[str]) -> str:
    words = report_words(entered(setup.sides, report), seats, setup.sides)
    words += " in points" if report.points and not report.places else ""
    extras = [f"{seats[report.leader]} led"] if report.leader is not None else []
    extras += [f"{seats[seat]} left" for seat in report.left]
    extras += ["the table stopped"] if report.last else []
    extras += ["the rules say who lost"] if report.judged else []
    return words + (f" ({listed(extras)})" if extras else "")
