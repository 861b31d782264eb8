"""The same events in PyPI `eventsourcing` on SQLite, written the way its tutorial shows."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any
from uuid import UUID

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from gurka.domain.cards.card import RANKS
from gurka.events.log.record import Record


class Match(Aggregate):
    def __init__(self, setup: dict[str, Any]) -> None:
        self.setup = setup
        self.seats: list[dict[str, Any]] = []
        self.trick: list[str] = []

    @event("SeatTaken")
    def seat_taken(self, seat: int, player: str) -> None:
        self.seats.append({"seat": seat, "player": player})

    @event("RoundDealt")
    def round_dealt(self, round: int, leader: int, hands: list[list[str]]) -> None:
        self.round, self.leader, self.hands = round, leader, [list(hand) for hand in hands]

    @event("CardPlayed")
    def card_played(self, seat: int, card: str, forced: bool = False) -> None:
        self.hands[seat].remove(card)
        self.trick.append(card)

    @event("TrickTaken")
    def trick_taken(self, seat: int) -> None:
        self.leader, self.trick = seat, []

    @event("RoundScored")
    def round_scored(self, result: dict[str, Any]) -> None:
        self.totals = result["totals"]

    @event("MatchEnded")
    def match_ended(self, result: dict[str, Any]) -> None:
        self.places = result["places"]


def application(path: Path, **settings: str) -> Application[UUID]:
    store = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)}
    return Application(store | settings)


def play_again(app: Application[UUID], match_id: UUID, records: Sequence[Record]) -> None:
    """A get and a save for each play and its consequences, with the playing rule checked."""
    match = None
    for record in records:
        data = json.loads(record.data)
        if record.type == "card_played":
            if match:
                app.save(match)
            match = app.repository.get(match_id)
            value, lowest = _value(data["card"]), min(map(_value, match.hands[data["seat"]]))
            assert value == lowest or value >= max(map(_value, match.trick), default=0)
        whole = record.type in ("round_scored", "match_ended")
        getattr(match, record.type)(**{"result": data} if whole else data)
    app.save(match)


def _value(card: str) -> int:
    return RANKS.index(card[:-1])


def copy_match(app: Application[UUID], records: Iterable[Record]) -> UUID:
    first, *rest = records
    match = Match(json.loads(first.data))
    for record in rest:
        data = json.loads(record.data)
        whole = record.type in ("round_scored", "match_ended")
        getattr(match, record.type)(**{"result": data} if whole else data)
    app.save(match)
    return match.id
