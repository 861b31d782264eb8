"""Gurka's own JSON Lines: for each match a heading, and then a line for each event."""

import io
import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Annotated, Any, BinaryIO

import msgspec
from msgspec import Meta, Struct

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.wording import quoted
from gurka.events.log.head import Head
from gurka.events.log.record import Record
from gurka.records.json_values import json_values
from gurka.records.text_files import MEGABYTE, encoding_of
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.transcript import Transcript

FORMAT = 1
MAX_LINE = 4 * MEGABYTE
MAX_EVENTS = 2_000_000  # in one match

_Hash = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
_Id = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
_Small = Annotated[int, Meta(ge=-(2**30), le=2**30)]


class Heading(Struct, frozen=True):
    gurka: int  # the format's version
    match: _Id
    version: _Small
    hash: _Hash
    secret: _Hash | None = None
    players: dict[Annotated[str, Meta(pattern=r"^[0-9a-f-]{36}\Z")], str] = {}
    tags: list[str] = []
    notes: dict[int, str] = {}


class EventLine(Struct, frozen=True, omit_defaults=True, kw_only=True):
    version: _Small
    type: str
    schema_version: _Small
    at: Annotated[int, Meta(ge=0, lt=2**57)]
    actor: _Small
    move_id: _Id | None = None
    data: Any  # its hash is of the compact form, however the line has been spaced or escaped
    hash: _Hash


def heading_line(sent: Transcript) -> bytes:
    head = (sent.head.version, sent.head.hash.hex(), sent.head.secret.hex() or None)
    heading = Heading(FORMAT, sent.id, *head, sent.players, sent.tags, sent.notes)
    return msgspec.json.encode(heading) + b"\n"


def event_lines(records: Iterable[Record]) -> bytes:
    lines = []
    for r in records:
        line = EventLine(
            version=r.version,
            type=r.type,
            schema_version=r.schema_version,
            at=r.at,
            actor=r.actor,
            move_id=r.move_id.hex() if r.move_id else None,
            data=msgspec.Raw(r.data),
            hash=r.hash.hex(),
        )
        lines.append(msgspec.json.encode(line) + b"\n")
    return b"".join(lines)


def is_export(opening: str) -> bool:
    return opening[:1] in "{[" and bool(re.search(r'"(gurka|schema_version)"\s*:\s*\d', opening))


def read_transcripts(
    file: BinaryIO, encoding: str | None = None
) -> Iterator[Transcript | FileProblem]:
    heading, records, lines = None, list[Record](), list[int]()
    lost = False  # after a fault, the rest of that match has nothing more to say
    for number, value in _values(file, encoding or _encoding(file)):
        is_heading = isinstance(value, dict) and "gurka" in value
        if is_heading:
            if heading and not lost:
                yield _transcript(heading, records, lines)
            heading, records, lines, lost = None, [], [], False
        try:
            if isinstance(value, BadInput):
                raise value
            if is_heading:
                heading = _heading(value)
            elif not lost:
                if heading is None or len(records) >= MAX_EVENTS:
                    raise BadInput(
                        f"A match has a heading, and then at most {MAX_EVENTS:,} events."
                    )
                records.append(_record(msgspec.convert(value, EventLine)))
            lines.append(number)
        except (BadInput, msgspec.ValidationError, UnicodeError, RecursionError) as error:
            lost = True
            words = (
                str(error) if isinstance(error, BadInput) else f"Not part of an export: {error}."
            )
            yield FileProblem(f"line {number}", words, "bad_export")
    if heading and not lost:
        yield _transcript(heading, records, lines)


def _encoding(file: BinaryIO) -> str:
    """By its first line that is more than plain ASCII, since the file may be gigabytes long."""
    file.seek(0)
    lines = iter(partial(file.readline, MAX_LINE), b"")
    return encoding_of(next((line for line in lines if not line.isascii() or 0 in line), b""))


def _values(file: BinaryIO, encoding: str) -> Iterator[tuple[int, Any]]:
    file.seek(0)
    text = io.TextIOWrapper(file, encoding, errors="replace")
    try:
        for number, line in enumerate(iter(partial(text.readline, MAX_LINE + 1), ""), 1):
            if len(line) > MAX_LINE:
                yield number, BadInput(f"A line may have at most {MAX_LINE // MEGABYTE} MB.")
                return
            if number == 1 and line.strip() in ("{", "["):  # somebody has pretty-printed it
                yield from json_values(line + text.read(16 * MAX_LINE))
            elif content := line.strip("\ufeff\x1a \t\n"):
                yield from ((number, value) for value in _parsed(content))
    finally:
        if not file.closed:
            text.detach()


def _parsed(line: str) -> list[Any]:
    try:
        value = msgspec.json.decode(line)
    except (ValueError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else error
        return [BadInput(f"Not JSON: {cause}.")]
    return value if isinstance(value, list) else [value]


def _heading(value: dict[str, Any]) -> Heading:
    if value["gurka"] != FORMAT:
        raise BadInput(f"This export is in format {quoted(value['gurka'])}. Upgrade Gurka.")
    return msgspec.convert(value, Heading, str_keys=True)


def _record(line: EventLine) -> Record:
    move_id = bytes.fromhex(line.move_id) if line.move_id else None
    data, stamp = msgspec.json.encode(line.data).decode(), (line.at, line.actor, move_id)
    return Record(
        line.version, line.type, line.schema_version, *stamp, data, bytes.fromhex(line.hash)
    )


def _transcript(heading: Heading, records: list[Record], lines: list[int]) -> Transcript:
    head = Head(heading.version, bytes.fromhex(heading.hash), bytes.fromhex(heading.secret or ""))
    return Transcript(
        heading.match, head, records, heading.players, heading.tags, heading.notes, lines
    )
