from msgspec import Struct


class ColumnUse(Struct, frozen=True):
    heading: str
    letters: str  # as a spreadsheet names the column
    role: str  # one of ROLES
