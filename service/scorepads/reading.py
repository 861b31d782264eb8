"""From a round as somebody typed it to a report."""

from collections.abc import Collection, Sequence

from msgspec.structs import astuple

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.errors.refused import Refused
from gurka.domain.state.match_state import MatchState
from gurka.domain.state.report import Report
from gurka.domain.wording import listed
from gurka.events.reported.results import result_report
from gurka.events.reported.scoring import (
    may_sit_out,
    seats_in,
    takes_bids,
    takes_cards,
    takes_tricks,
)
from gurka.events.views.sheet import seats_of
from gurka.service.matches.matches import Matches
from gurka.service.players.names import labels, players_of, seat_of
from gurka.service.scorepads.typed_reports import (
    check_language,
    is_dash,
    read_bid,
    read_last_card,
    read_points,
)
from gurka.service.scorepads.written_round import WrittenRound

ONLY_RESULT = "Only this match's result is known. Give its totals as points, or its places."
Cells = Sequence[str | int | None]


def read_report(matches: Matches, state: MatchState, written: WrittenRound) -> Report:
    """`state` is the match as it stood before that round."""
    names, seats = labels(players_of(matches.roster, state)), seats_in(state)
    rules = matches.engine.games.rules(state.setup.rules)
    counted = written.bids is not None or written.tricks is not None
    if counted and (written.cards is not None or written.points is not None):
        raise BadInput(
            "Give cards, points, or bids and tricks, but only one of them.", "bad_report"
        )
    if written.places is not None:
        raise BadInput("Places are for a match of which only the result is known.", "bad_report")
    if written.cards is not None:
        if not takes_cards(state, rules):
            raise Refused(
                "This game cannot be scored from last cards. Report points.", "needs_points"
            )
        cells = _by_place(written.cards, seats, names, "a card")
        deck, language = state.setup.deck, check_language(written.language)
        cards = tuple(cell and read_last_card(cell, deck, language) for cell in cells)
        return Report(cards, None if written.leader is None else seat_of(names, written.leader))
    if counted:
        if not takes_tricks(state, rules):
            raise Refused("This game cannot be scored from tricks. Report points.", "needs_points")
        return _bids_and_tricks(state, written, names, takes_bids(state, rules))
    return Report(points=_by_side(state, written.points or (), names, "points", may_sit_out(rules)))


def read_result(matches: Matches, state: MatchState, written: WrittenRound) -> Report:
    """A whole match's totals, its places, or both. `state` is the match before any round."""
    if any(told is not None for told in (written.cards, written.bids, written.tricks)):
        raise BadInput(ONLY_RESULT, "bad_report")
    names = labels(players_of(matches.roster, state))
    points = () if written.points is None else _by_side(state, written.points, names, "points")
    places = () if written.places is None else _by_side(state, written.places, names, "a place")
    return Report(*astuple(result_report(points=points, places=[place or 0 for place in places])))


def _bids_and_tricks(
    state: MatchState, written: WrittenRound, names: Sequence[str], with_bids: bool
) -> Report:
    seats, sides, told = seats_in(state), state.setup.sides, written.tricks or ()
    if with_bids:
        cells = _by_place(written.bids or (), seats, names, "a bid")
        bids = tuple(None if cell is None else read_bid(cell) for cell in cells)
        return Report(bids=bids, tricks=_numbers(_by_place(told, seats, names, "tricks")))
    if written.bids is not None:
        raise BadInput("This game is scored without bids. Give only tricks.", "bad_report")
    if len(told) == len(sides) or len(sides) == len(state.totals):
        partners = [seat for seat in seats if sides.index(sides[seat]) != seat]
        return Report(tricks=_numbers(_by_place(told, seats, names, "tricks", partners)))
    # A team often keeps its tricks in one pile. They go down on its first seat.
    piles = _by_side(state, told, names, "tricks")
    return Report(
        tricks=tuple(
            piles[side] if sides.index(side) == seat else None for seat, side in enumerate(sides)
        )
    )


def _by_side(
    state: MatchState, values: Cells, names: Sequence[str], what: str, gaps: bool = False
) -> tuple[int | None, ...]:
    sides = state.setup.sides
    if len(state.totals) < len(values) == len(sides):  # a team's, on each of its seats
        paired = {(side, str(value)): value for side, value in zip(sides, values, strict=True)}
        if len(paired) > len(state.totals):
            raise BadInput(f"Partners must have the same {what.removeprefix('a ')}.", "bad_report")
        values = [paired[key] for key in sorted(paired)]
    teams = [" & ".join(names[s] for s in seats_of(state.setup, (n,))) for n in sorted(set(sides))]
    due = sorted({sides[seat] for seat in seats_in(state)})
    return _numbers(_by_place(values, due, teams, what, due if gaps else ()))


def _by_place(
    values: Cells,
    due: Sequence[int],
    names: Sequence[str],
    what: str,
    optional: Collection[int] = (),
) -> list[str | None]:
    """Values may be given for everyone, with None for who is out, or only for who is in."""
    places = range(len(names)) if len(values) == len(names) else due
    given = {
        place: str(value)
        for place, value in zip(places, values, strict=False)
        if value not in (None, "")
        and not (is_dash(str(value)) and (place in optional or place not in due))
    }
    if len(values) != len(places) or not set(due) - set(optional) <= set(given) <= set(due):
        gap = " Write - for one who sits out." if len(optional) == len(due) else ""
        raise BadInput(
            f"Give {what} for each of {listed(names[n] for n in due)}.{gap}", "bad_report"
        )
    return [given.get(place) for place in range(len(names))]


def _numbers(cells: Sequence[str | None]) -> tuple[int | None, ...]:
    return tuple(None if cell is None else read_points(cell) for cell in cells)
