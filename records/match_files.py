"""Any file that holds matches, told by its contents and never by its name."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO

from gurka.domain.errors.bad_input import BadInput
from gurka.records.deal_records import read_deals
from gurka.records.exports.json_lines import is_export, read_transcripts
from gurka.records.sheets.grids import text_grid, workbook_grids
from gurka.records.sheets.score_sheets import read_sheets
from gurka.records.text_files import MEGABYTE, check_size, decoded, encoding_of, opened
from gurka.service.transfer.file_checking import Item
from gurka.service.transfer.file_settings import FileSettings

MAX_EXPORT = 8192 * MEGABYTE  # it is read a match at a time
MAX_DEALS = 64 * MEGABYTE
MAX_SHEET = 8 * MEGABYTE
_OLD_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"SQLite format")


@contextmanager
def match_file(path: Path, settings: FileSettings) -> Iterator[Callable[[], Iterable[Item]]]:
    """A function that reads the file from its start each time."""
    with opened(path, MAX_EXPORT) as file:
        yield partial(read_items, file, str(path), settings)


def read_items(file: BinaryIO, name: str, settings: FileSettings) -> Iterable[Item]:
    file.seek(0)
    start = file.read(65_536)
    if start.startswith(_OLD_FORMATS):
        raise BadInput(
            f"{name} is not a format that Gurka reads. Save it as xlsx or CSV.", "bad_file"
        )
    if start.startswith(b"PK\x03\x04"):
        check_size(file, MAX_SHEET, name)
        return read_sheets(workbook_grids(file, name), settings, name)
    opening = start.decode(encoding_of([start]), errors="replace").lstrip("\ufeff \t\r\n")
    if is_export(opening):
        return read_transcripts(file)
    is_json = bool(re.match(r'\{\s*("|\}|$)|\[\s*([\[{\]]|$)', opening))
    check_size(file, MAX_DEALS if is_json else MAX_SHEET, name)
    text = decoded(file.read(), name)
    if "".join(text[:1000].split()) in ("", "[]") and not text.strip(" \t\n[]"):
        raise BadInput(f"{name} holds no matches or deal records.", "bad_file")
    if is_json or re.search(r'^\{"', text, re.MULTILINE):
        return read_deals(text)
    return read_sheets([("", text_grid(text, name))], settings, name)
