"""The app runs in this process, so a reader stalls when told to, not when a buffer fills."""

import asyncio
import json
from contextlib import asynccontextmanager
from types import SimpleNamespace

from gurka.hosting import open_server
from gurka.server.http.app import make_app
from gurka.server.settings import Limits, Settings
from gurka.service.players.signing_in import add_player
from tests.support.serving import first_option

BACKLOG = 3


@asynccontextmanager
async def connected(app, scope, first, last, stalls=False):
    incoming, sent = asyncio.Queue(), asyncio.Queue()

    async def send(message):
        sent.put_nowait(message)
        if stalls and message["type"] == "websocket.send":
            await asyncio.Event().wait()

    incoming.put_nowait({"type": first})
    running = asyncio.create_task(app(scope, incoming.get, send))
    await sent.get()
    yield SimpleNamespace(incoming=incoming, sent=sent)
    incoming.put_nowait({"type": last})
    await running


def socket(app, match, token, stalls=False):
    scope = {
        "type": "websocket",
        "path": f"/api/matches/{match}/live",
        "query_string": b"",
        "headers": [(b"authorization", f"Bearer {token}".encode())],
    }
    return connected(app, scope, "websocket.connect", "websocket.disconnect", stalls)


async def told(client):
    return json.loads((await client.sent.get())["text"])


def test_a_reader_that_stalls_is_dropped_and_its_table_goes_on(services, club, db):
    tokens = [add_player(services.accounts, name)[1] for name in ("Ann", "Bo", "Cy")]
    match = club.new(["Ann", "Bo"], seed=1).id

    async def play(app):
        async with (
            asyncio.timeout(60),
            connected(app, {"type": "lifespan"}, "lifespan.startup", "lifespan.shutdown"),
            socket(app, match, tokens[0]) as ann,
            socket(app, match, tokens[1]) as bo,
            socket(app, match, tokens[2], stalls=True) as stalled,
        ):
            assert (await told(stalled))["type"] == "hello"
            latest = [await told(ann), await told(bo)]
            for made in range(1, BACKLOG + 3):
                seat = latest[0]["to_act"][0]
                move = json.dumps(first_option(latest[seat]["ask"]))
                (ann, bo)[seat].incoming.put_nowait({"type": "websocket.receive", "text": move})
                latest = [await told(ann), await told(bo)]
                assert [message["events"][0]["type"] for message in latest] == ["card_played"] * 2
                if made == BACKLOG + 1:
                    assert (await stalled.sent.get())["code"] == 4408
                assert stalled.sent.empty()

    with open_server(db, (), Settings("http://127.0.0.1", (), Limits(backlog=BACKLOG))) as server:
        asyncio.run(play(make_app(server)))
