"""The JSON values in a text: one a line, one spread over many lines, or all in one list."""

import json
import re
from collections.abc import Iterator
from typing import Any

from gurka.domain.errors.bad_input import BadInput

_CONTENT = re.compile(r"[^\s\ufeff\x1a]")
_NEXT_VALUE = re.compile(r"^\{", re.MULTILINE)


def json_values(text: str) -> Iterator[tuple[int, Any]]:
    """Each value with the line it starts on. What cannot be read comes as a `BadInput`."""
    decoder = json.JSONDecoder(parse_float=_number)
    position, line = 0, 1
    while found := _CONTENT.search(text, position):
        start = found.start()
        line += text.count("\n", position, start)
        # A failure costs the length of the text it was given, so try the line alone first.
        following = _NEXT_VALUE.search(text, start + 1) if text[start] != "[" else None
        stop = following.start() if following else len(text)
        try:
            value, length = decoder.raw_decode(text[start:stop])
        except (ValueError, RecursionError) as error:
            value, length = _unreadable(error, line), stop - start
        for item in value if isinstance(value, list) else [value]:
            yield line, item
        position = start + length
        line += text.count("\n", start, position)


def _number(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number


def _unreadable(error: Exception, line: int) -> BadInput:
    if isinstance(error, json.JSONDecodeError):
        place = f"line {line + error.lineno - 1}, column {error.colno}"
        return BadInput(f"Not JSON at {place}: {error.msg.removesuffix(' at')}.", "bad_record")
    return BadInput(f"The JSON on line {line} is nested too deeply, or too long.", "bad_record")
