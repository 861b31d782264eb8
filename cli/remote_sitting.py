"""A sitting at a table on a server. It connects again by itself, and resends an unanswered move."""

import json
import logging
import secrets
import time
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from typing import Any

import msgspec
from websockets.exceptions import ConnectionClosed, InvalidProxy, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from gurka.cli.output import say
from gurka.cli.prompting import print_opening, read_move_line, tell
from gurka.cli.remote import call, parsed, proxy_for, refusal
from gurka.cli.render.sheet import Sheet
from gurka.cli.render.table import print_table_state
from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.state.status import Status
from gurka.domain.wording import counted
from gurka.events.ask import Ask
from gurka.events.views.seen_event import SeenEvent
from gurka.events.views.sheet_row import SheetRow
from gurka.events.views.view import View
from gurka.service.lab.hint import Hint
from gurka.service.matches.typed_moves import read_move
from gurka.service.players.names import is_bot

_PASSING = ("unreachable", "unavailable", "too_fast")
_PUT_BACK = (
    "The match was put back to an earlier point."
    " The server has gone back to a backup, so the moves made since then are gone."
)
_SILENT = logging.Logger(__name__, logging.CRITICAL)  # a lost connection is told in one line


def sit_remotely(server: str, token: str, view: View) -> None:
    ask_for = partial(call, server, token)
    print_opening(view, view.seat is not None)
    past = ask_for(f"GET /matches/{view.id}/events?round={view.round}", list[SeenEvent])
    dealt = [event.version for event in past if event.type == "round_dealt"]
    version = dealt[-1] - 1 if dealt else view.version
    unanswered: list[str] = []
    lost = rewound = False
    while True:
        address = f"ws{server[4:]}/api/matches/{view.id}/live?views=true&after={version}"
        try:
            with connect(
                address,
                additional_headers={"Authorization": f"Bearer {token}"},
                proxy=proxy_for(server),
                max_size=None,
                max_queue=None,  # at the prompt nothing is read, and a full queue would hide pongs
                logger=_SILENT,
            ) as socket:
                if lost:
                    say("Connected again.", style="dim")
                lost = False
                for view in _follow(socket, ask_for, unanswered, version, rewound):
                    version, rewound = view.version, False
                return
        except InvalidStatus as denied:
            if (error := refusal(server, bytes(denied.response.body or b""))).code not in _PASSING:
                raise error from None
        except InvalidProxy as error:  # its own words would show the proxy's password
            raise GurkaError(f"The proxy's address cannot be used: {error.msg}.") from None
        except ConnectionClosed as closed:
            rewound |= closed.rcvd is not None and closed.rcvd.reason == "rewound"
        except (OSError, WebSocketException):
            pass
        except GurkaError as error:
            if error.code not in _PASSING:
                raise
        if not lost:
            say("The connection is lost. Trying again; Ctrl-C leaves.", style="yellow")
        lost = True
        time.sleep(0.5)


def _follow(
    socket: ClientConnection,
    ask_for: Callable[..., Any],
    unanswered: list[str],
    seen: int,
    rewound: bool,
) -> Iterator[View]:
    """Each view as it comes. It ends with the match, or when the person leaves."""
    shown = None
    while True:
        told = msgspec.json.decode(socket.recv())
        if "view" in told:
            view = parsed(told["view"], View)
            if told["type"] == "hello":
                if rewound or view.version < seen:
                    say(_PUT_BACK, style="yellow")
                    unanswered.clear()
                for again in unanswered:
                    socket.send(again)
            sheet = partial(_sheet, ask_for, view.id)
            tell(view, parsed(told["events"], list[SeenEvent]), sheet)
            yield view
            if told["type"] == "saved":
                unanswered.clear()
        elif told.get("code") in _PASSING:
            raise GurkaError(told["message"], told["code"])
        else:
            unanswered.clear()
            say(told["message"], style="yellow")
        if view.status in (Status.FINISHED, Status.ABANDONED) or view.report:
            return
        if unanswered:
            continue
        due = None if view.seat is None or view.stand_ins[view.seat] else view.ask
        waiting = [name for seat, name in enumerate(view.players) if seat in view.to_act]
        if shown != view.version and (due or not any(is_bot(name or "") for name in waiting)):
            shown = view.version
            print_table_state(view)
            if view.status is Status.WAITING:
                say(f"Waiting for {counted(view.players.count(None), 'more player')}.")
        if due:
            if view.deadline_at:
                ends = datetime.fromisoformat(view.deadline_at).astimezone()
                say(f"A bot moves for you at {ends:%H:%M:%S on %d %B}.", style="dim")
            if (move := _choose(view, due, ask_for, sheet)) is None:
                return
            unanswered.append(move)
            socket.send(move)


def _sheet(ask_for: Callable[..., Any], match_id: str, first: int, last: int) -> list[SheetRow]:
    return list(ask_for(f"GET /matches/{match_id}/sheet?first={first}&last={last}", list[SheetRow]))


def _choose(view: View, due: Ask, ask_for: Callable[..., Any], sheet: Sheet) -> str | None:
    def rules() -> list[str]:
        return list(ask_for(f"GET /matches/{view.id}/rules", dict[str, str]).values())

    advice = partial(ask_for, f"POST /matches/{view.id}/hint", Hint)
    while (line := read_move_line(view, rules, sheet, advice)) is not None:
        try:
            move = read_move(line, view.deck, view.hand, due)
        except GurkaError as error:
            say(error, style="yellow")
            continue
        sent = {"id": secrets.token_hex(8), move.kind: move.value, "version": view.version}
        return json.dumps(sent)
    return None
