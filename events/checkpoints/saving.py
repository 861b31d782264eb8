"""Making checkpoints, and states from them.

A short match has none: folding it whole takes about as long as finding one.
"""

from collections.abc import Iterable, Iterator
from hashlib import sha256

import msgspec
from msgspec.structs import asdict, replace

from gurka.domain.cards.card import Card
from gurka.domain.state.latecomers import with_seats
from gurka.domain.state.match_state import MatchState
from gurka.events.checkpoints.carried import Carried
from gurka.events.checkpoints.checkpoint import Checkpoint
from gurka.events.log.repository import SHORT
from gurka.events.log.walk import Moment
from gurka.events.types.round_dealt import RoundDealt
from gurka.events.types.round_reported import RoundReported
from gurka.events.types.rounds_corrected import RoundsCorrected

OPENERS = (RoundDealt, RoundReported)
_SHAPE = 1  # raise it when `Carried` changes meaning: older checkpoints are then passed over
_FIELDS = [name for name in Carried.__struct_fields__ if name != "played_on"]
_encode = msgspec.json.Encoder(enc_hook=str).encode
_decode = msgspec.json.Decoder(Carried, dec_hook=lambda _, code: Card(code)).decode


def forget_rounds(state: MatchState, keep: int = 1) -> MatchState:
    """Without its finished rounds and their reports, but for the last `keep`."""
    if (dropped := state.rounds_finished - state.forgotten - keep) <= 0:
        return state
    return replace(
        state,
        forgotten=state.forgotten + dropped,
        pages=(state.pages[-1][-keep:] if keep else (),),
        reports=state.reports[dropped:],
    )


def checkpoints_in(
    state: MatchState, last: bytes, moments: Iterable[Moment]
) -> Iterator[Checkpoint]:
    """Those that belong among the events after `state`, whose own event has the hash `last`.

    One comes before each round, and one after a correction, since folding that takes every round.
    """
    corrected = False
    for record, event, after in moments:
        if isinstance(event, OPENERS) and state.version > SHORT:
            yield checkpoint_of(state, last)
        corrected = corrected or isinstance(event, RoundsCorrected)
        state, last = after, record.hash
    if corrected and state.version > SHORT:
        yield checkpoint_of(state, last)


def checkpoint_of(state: MatchState, event_hash: bytes) -> Checkpoint:
    # A scorekeeper's next entry may be about the last round. A deal needs nothing of it.
    state = forget_rounds(state, 1 if state.setup.reported else 0)
    fields = {name: getattr(state, name) for name in _FIELDS}
    data = _encode(Carried(**fields, played_on=state.setup.played_on)).decode()
    unsealed = Checkpoint(state.version, state.round, data, b"")
    return replace(unsealed, digest=_digest(unsealed, event_hash))


def is_sound(checkpoint: Checkpoint, event_hash: bytes) -> bool:
    try:
        return checkpoint.digest == _digest(checkpoint, event_hash)
    except (TypeError, ValueError):
        return False


def restored(started: MatchState, checkpoint: Checkpoint) -> MatchState:
    """From the state after the match's first event. It has no round in play."""
    fields = asdict(_decode(checkpoint.data))
    started = with_seats(started, len(fields["occupants"]))
    setup = replace(started.setup, played_on=fields.pop("played_on"))
    return replace(
        started, setup=setup, version=checkpoint.version, round=checkpoint.round, **fields
    )


def agrees(checkpoint: Checkpoint, state: MatchState) -> bool:
    """Whether it says what a fold from the first event has come to."""
    due = checkpoint_of(state, b"")
    try:
        return (checkpoint.round, _decode(checkpoint.data)) == (due.round, _decode(due.data))
    except ValueError:
        return False


def _digest(checkpoint: Checkpoint, event_hash: bytes) -> bytes:
    text = f"{_SHAPE}\n{checkpoint.version!r}\n{checkpoint.round!r}\n" + checkpoint.data
    return sha256(event_hash + text.encode()).digest()[:16]
