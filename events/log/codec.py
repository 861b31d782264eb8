"""Events to JSON text and back. Old schema versions are upcast on reading, never rewritten."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

import msgspec

from gurka.domain.cards.card import Card
from gurka.events.types.card_played import CardPlayed
from gurka.events.types.event import STORED_AS, Event
from gurka.events.types.trick_taken import TrickTaken

Upcaster = Callable[[dict[str, Any]], dict[str, Any]]

# By type name and schema version: the step that turns its data into the next version's.
UPCASTERS: Mapping[tuple[str, int], Upcaster] = {}

_ENCODER = msgspec.json.Encoder(enc_hook=str)
_CURRENT = dict(STORED_AS.values())


def encode(event: Event) -> tuple[str, int, str]:
    """The event's type name, schema version and data."""
    return *STORED_AS[type(event)], _ENCODER.encode(event).decode()


def decode(
    name: str, schema: int, data: str, upcasters: Mapping[tuple[str, int], Upcaster] = UPCASTERS
) -> Event:
    """Raises ValueError for what is not an event that this release knows."""
    while schema != _CURRENT.get(name):
        if (name, schema) not in upcasters:
            raise ValueError(f"unknown event type {name!r}, schema version {schema!r}")
        data = _ENCODER.encode(upcasters[name, schema](msgspec.json.decode(data))).decode()
        schema += 1
    return _DECODERS[name](data)


def decode_all(rows: Iterable[tuple[str, int, str, object]]) -> list[Event]:
    current, decoders = _CURRENT.get, _DECODERS
    return [
        decoders[name](data) if current(name) == schema else decode(name, schema, data)
        for name, schema, data, _ in rows
    ]


@lru_cache(maxsize=4096)
def _card(kind: type, code: str) -> Card:
    return Card(code)


def _decoder(kind: type[Event]) -> Callable[[str], Event]:
    decoder = msgspec.json.Decoder(kind, dec_hook=_card).decode
    # Plays and tricks are most of any log, and the same few hundred texts over and over.
    return lru_cache(maxsize=8192)(decoder) if kind in (CardPlayed, TrickTaken) else decoder


_DECODERS = {name: _decoder(kind) for kind, (name, _) in STORED_AS.items()}
