"""The same events in PyPI `eventsourcing` on SQLite, written the way its tutorial shows."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from uuid import UUID

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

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


def application(path: Path) -> Application[UUID]:
    return Application({"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)})


def copy_match(app: Application[UUID], records: Iterable[Record]) -> UUID:
    first, *rest = records
    match = Match(json.loads(first.data))
    for record in rest:
        data = json.loads(record.data)
        whole = record.type in ("round_scored", "match_ended")
        getattr(match, record.type)(**{"result": data} if whole else data)
    app.save(match)
    return match.id
