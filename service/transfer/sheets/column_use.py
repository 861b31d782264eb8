from msgspec import Struct

from gurka.service.transfer.file_settings import Role


class ColumnUse(Struct, frozen=True):
    heading: str
    letters: str  # as a spreadsheet names the column
    role: Role
