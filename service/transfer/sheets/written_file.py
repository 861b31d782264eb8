from msgspec import Struct

from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.sheets.reading import Reading
from gurka.service.transfer.sheets.written_sheet import WrittenSheet


class WrittenFile(Struct, frozen=True):
    """The score sheets in a file, before the rules have seen them."""

    reading: Reading
    sheets: list[WrittenSheet]
    problems: list[FileProblem]
    warnings: list[FileProblem]
