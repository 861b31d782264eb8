"""Requests that wait for a bot to think: only so many, and only while the asker is there."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from fastapi import Request

from gurka.domain.errors.refused import Refused
from gurka.domain.wording import counted
from gurka.server.server import Server

T = TypeVar("T")


async def while_asked(
    server: Server, request: Request, player: str, thinking: Coroutine[Any, Any, T]
) -> T:
    if server.questions[player] >= (most := server.settings.limits.questions):
        thinking.close()
        words = f"You are waiting on {counted(most, 'question')} to the coach, which is the limit."
        raise Refused(words, "too_many_questions")
    server.questions[player] += 1
    answer, gone = asyncio.create_task(thinking), asyncio.create_task(_until_gone(request))
    try:
        await asyncio.wait([answer, gone], return_when=asyncio.FIRST_COMPLETED)
        if not answer.done():
            raise Refused("The connection closed before the answer was ready.", "gone")
        return answer.result()
    except asyncio.CancelledError:  # only by a shutdown, which an analysis can outlast
        raise Refused("The server is stopping. Ask again when it is back.", "stopping") from None
    finally:
        server.questions[player] -= 1
        answer.cancel()
        gone.cancel()


async def _until_gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
