"""Reading text as people's programs save it."""

import codecs
import sys
from pathlib import Path

from gurka.domain.errors.bad_input import BadInput

MEGABYTE = 2**20


def read_text(path: Path, limit: int) -> str:
    """UTF-8, UTF-16 or Windows-1252, with or without a BOM, and any line ends. `-` is stdin."""
    text = _decoded(read_bytes(path, limit))
    if "\0" in text:
        raise BadInput(f"{path} is not a text file.", "bad_file")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with path.open("rb") as file:
                data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise BadInput(f"Cannot read {path}: {reason}.", "bad_file") from None
    if len(data) > limit:
        raise BadInput(f"{path} is over the limit of {limit // MEGABYTE} MB.", "too_large")
    return data


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if 0 in data[:2]:  # UTF-16 without its BOM
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
