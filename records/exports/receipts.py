"""A receipt as text that survives e-mail and Windows.

It is written in a few ASCII characters, and every other byte is dropped when it is read. So line
breaks, quoting marks and the encoding do not matter, and a checksum catches all else.
"""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from hashlib import sha256
from string import ascii_letters, digits
from typing import BinaryIO
from urllib.parse import quote, unquote

import msgspec

from gurka.domain.errors.bad_input import BadInput
from gurka.service.audit.receipts.book_mark import BookMark
from gurka.service.audit.receipts.match_mark import MatchMark
from gurka.service.audit.receipts.receipt_line import ReceiptLine

MAX_RECEIPT = 2**31
_ABOUT = """This is a receipt for a Gurka record book. Keep it away from the database.
To see what has changed since, run: gurka audit --against THIS-FILE

"""
_BEGIN, _FORMAT, _END = "BEGIN GURKA RECEIPT", "1", "END GURKA RECEIPT"
_SIGNAL = f"{ascii_letters}{digits}%,;:._~-"
_NOISE = bytes(set(range(256)) - set(_SIGNAL.encode()))
_CHUNK = 2**16
_LONGEST = 2**16  # of one entry
_WHOLE = "Use the whole receipt, from its BEGIN line to its END line."


def receipt_text(lines: Iterable[ReceiptLine]) -> Iterator[str]:
    checksum = sha256()
    yield f"{_ABOUT}{_BEGIN} {_FORMAT};\n"
    for line in lines:
        fields = msgspec.to_builtins(line)
        fields += fields.pop() if isinstance(line, MatchMark) else ()
        entry = ", ".join(quote(str(field), safe=":") for field in fields).removesuffix(", ")
        checksum.update(_bare(entry) + b";")
        yield f"{entry};\n"
    yield f"{_END} {checksum.hexdigest()[:16]};\n"


def without_receipts(html: str) -> str:
    """The same page, in which no name or reason can be taken for the start of a receipt."""
    first, *rest = map(chr, _bare(_BEGIN))
    follows = "".join(f"[^{re.escape(_SIGNAL)}]*{letter}" for letter in rest)
    return re.sub(f"{first}(?={follows})", f"&#{ord(first)};", html)


def read_receipt(file: BinaryIO, name: object) -> Iterator[ReceiptLine]:
    """All of it is checked before any is given, so a damaged one can lead to no verdict."""
    for _ in _entries(file, name):
        pass
    for number, entry in enumerate(_entries(file, name)):
        if isinstance(entry, BookMark) == bool(number):
            raise _damaged(name)
        yield entry


def _entries(file: BinaryIO, name: object) -> Iterator[ReceiptLine]:
    parts, checksum = _parts(file), sha256()
    begin, end = _bare(_BEGIN), _bare(_END)
    if (first := next((part for part in parts if begin in part), None)) is None:
        raise BadInput(f"{name} has no receipt in it. {_WHOLE}", "bad_receipt")
    if (found := first.rpartition(begin)[2].decode()) != _FORMAT:
        if not re.fullmatch(r"[2-9]", found):
            raise _damaged(name)
        raise BadInput(f"{name} is a receipt from a newer Gurka. Upgrade Gurka.", "bad_receipt")
    for count, part in enumerate(parts):
        if part.startswith(end):
            if not count or part != end + checksum.hexdigest()[:16].encode():
                raise _damaged(name)
            if any(begin in part for part in parts):
                words = f"{name} has more than one receipt. Keep each in a file of its own."
                raise BadInput(words, "bad_receipt")
            return
        checksum.update(part + b";")
        yield _read(part, name)
    raise BadInput(f"The receipt in {name} is cut short. {_WHOLE}", "bad_receipt")


def _parts(file: BinaryIO) -> Iterator[bytes]:
    """What comes before each semicolon."""
    file.seek(0)
    rest = b""
    for chunk in iter(partial(file.read, _CHUNK), b""):
        *whole, rest = (rest[-_LONGEST:] + chunk.translate(None, _NOISE)).split(b";")
        yield from whole


def _read(part: bytes, name: object) -> ReceiptLine:
    fields: list[object] = [unquote(field) for field in part.decode().split(",")]
    if fields[0] == "match":
        fixed = len(MatchMark.__struct_fields__)
        fields[fixed:] = [fields[fixed:]]
    try:
        line: ReceiptLine = msgspec.convert(fields, ReceiptLine, strict=False)
    except msgspec.ValidationError:
        raise _damaged(name) from None
    return line


def _bare(text: str) -> bytes:
    return text.encode().translate(None, _NOISE)


def _damaged(name: object) -> BadInput:
    words = f"The receipt in {name} has been altered or has lost a part, so it proves nothing."
    return BadInput(f"{words} Use another copy of it.", "bad_receipt")
