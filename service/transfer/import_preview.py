from msgspec import Struct

from gurka.service.transfer.imported import Imported
from gurka.service.transfer.sheets.reading import Reading


class ImportPreview(Struct, frozen=True, kw_only=True):
    """How uploaded sheets were read, and what importing them does. Without faults, it can go on."""

    readings: list[Reading]
    faults: list[str]  # each cause once
    warnings: list[str]
    matches: list[Imported]  # one that is not stored yet has an empty id
    new_players: list[str]
    import_id: str | None = None  # once something is stored
