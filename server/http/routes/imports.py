"""Importing score sheets. Anyone who is signed in may, and may undo their own imports."""

from functools import partial
from io import BytesIO

from gurka.domain.errors.refused import Refused
from gurka.records.match_files import read_items
from gurka.server.http.auth import Me, ThisServer
from gurka.server.http.endpoints import endpoint
from gurka.server.http.requests import ImportRequest
from gurka.service.transfer.file_checking import MatchFile
from gurka.service.transfer.file_settings import FileSettings
from gurka.service.transfer.import_preview import ImportPreview
from gurka.service.transfer.past_import import PastImport
from gurka.service.transfer.undoing import past_imports, undo_import
from gurka.service.transfer.undone import Undone
from gurka.service.transfer.uploading import import_upload, preview_upload

_CELLS_A_ROW = 100


@endpoint("POST /imports")
async def import_sheets(server: ThisServer, me: Me, body: ImportRequest) -> ImportPreview:
    """Store the matches in score sheets, all or none. A `preview` says what would happen."""
    if not (most := server.settings.limits.import_rows):
        raise Refused("Only the host can import here.", "not_yours")
    same = (
        "game",
        "options",
        "cells",
        "language",
        "encoding",
        "worksheets",
        "columns",
        "dates",
        "finish",
        "tags",
    )
    settings = FileSettings(
        day=body.date,
        most_cells=_CELLS_A_ROW * most // len(body.files) + 1,
        **{name: getattr(body, name) for name in same},
    )
    files: list[MatchFile] = [
        (file.name, partial(read_items, BytesIO(file.content), file.name, settings))
        for file in body.files
    ]
    work = preview_upload if body.preview else import_upload
    return await server.slow_reader.run(
        lambda s: work(s.matches, files, settings, body.conflicts, me.player, most)
    )


@endpoint("GET /imports")
async def own_imports(server: ThisServer, me: Me) -> list[PastImport]:
    """Those that you have made here, newest first."""
    return await server.slow_reader.run(lambda s: past_imports(s.matches, me.player))


@endpoint("POST /imports/{import_id}/undo")
async def undo(server: ThisServer, me: Me, import_id: str) -> Undone:
    """Make void the matches that one of your imports added, and bring back those it replaced."""
    return await server.slow_reader.run(
        lambda s: undo_import(s.matches, import_id, me.player.name, me.player)
    )
