"""Reading text as people's programs save it."""

import codecs
import os
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from gurka.domain.errors.bad_input import BadInput

MEGABYTE = 2**20


def read_text(path: Path, limit: int) -> str:
    """`-` is standard input."""
    return decoded(read_bytes(path, limit), path)


def read_bytes(path: Path, limit: int) -> bytes:
    with opened(path, limit) as file:
        return file.read()


@contextmanager
def opened(path: Path, limit: int) -> Iterator[BinaryIO]:
    """A file that can be read more than once, even if it comes down a pipe."""
    with ExitStack() as stack:
        try:
            file = sys.stdin.buffer if str(path) == "-" else stack.enter_context(path.open("rb"))
            if str(path) == "-" or not path.is_file():
                source, file = file, stack.enter_context(tempfile.TemporaryFile())
                while file.tell() <= limit and (chunk := source.read(MEGABYTE)):
                    file.write(chunk)
                    if b"\0\0\0\0" in chunk[:4096] and not chunk.startswith(b"PK"):
                        break  # a device that never ends
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            raise BadInput(f"Cannot read {path}: {reason}.", "bad_file") from None
        check_size(file, limit, path)
        yield file


def check_size(file: BinaryIO, limit: int, name: object) -> None:
    if file.seek(0, os.SEEK_END) > limit:
        raise BadInput(f"{name} is over the limit of {limit // MEGABYTE:,} MB.", "too_large")
    file.seek(0)


def decoded(data: bytes, name: object) -> str:
    """UTF-8, UTF-16 or Windows-1252, with or without a BOM, and any line ends."""
    text = data.decode(encoding_of([data]), errors="replace")
    if "\0" in text:
        raise BadInput(f"{name} is not a text file.", "bad_file")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(chunks: Iterable[bytes]) -> str:
    decoder = codecs.getincrementaldecoder("utf-8")()
    for number, chunk in enumerate(chain(chunks, [b""])):
        if not number and chunk.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return "utf-16"
        if not number and 0 in chunk[:2]:  # UTF-16 without its BOM
            return "utf-16-be" if chunk[0] == 0 else "utf-16-le"
        try:
            decoder.decode(chunk, final=not chunk)
        except UnicodeDecodeError:
            return "cp1252"
    return "utf-8-sig"
