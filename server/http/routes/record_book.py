"""What members can hold the keeper of the book to."""

from fastapi import Response
from fastapi.responses import PlainTextResponse

from gurka.records.exports.receipts import receipt_text
from gurka.server.http.auth import Me, ThisServer
from gurka.server.http.endpoints import endpoint
from gurka.service.audit.receipts.making import make_receipt
from gurka.service.changes.listed_change import ListedChange
from gurka.service.changes.recording import list_changes


@endpoint("GET /receipt", gives=PlainTextResponse)
async def receipt(server: ThisServer, me: Me) -> Response:
    """A receipt to keep for `gurka audit --against`: the players, and every match you may see."""
    text = await server.slow_reader.run(
        lambda s: "".join(receipt_text(make_receipt(s.matches, me.player.id)))
    )
    saved = {"Content-Disposition": 'attachment; filename="gurka-receipt.txt"'}
    return PlainTextResponse(text, headers=saved)


@endpoint("GET /changes")
async def changes(server: ThisServer, me: Me) -> list[ListedChange]:
    """Who changed a player, or tags or a scheme that you may see, and when. Oldest first."""
    return await server.slow_reader.run(lambda s: list_changes(s.matches, viewer=me.player.id))
