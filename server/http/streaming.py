"""Long answers go a page at a time, so that they hold neither memory nor a thread."""

from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial

from fastapi import Response
from fastapi.responses import StreamingResponse

from gurka.server.live.messages import to_json
from gurka.server.server import Server
from gurka.service.services import Services

Page = Callable[[Services], bytes]


async def streamed(server: Server, pages: Sequence[Page], media_type: str) -> Response:
    """The first page is read before the answer begins, so that a refusal is still one."""
    first = await server.slow_reader.run(pages[0])

    async def body() -> AsyncIterator[bytes]:
        yield first
        for page in pages[1:]:
            yield await server.slow_reader.run(page)

    return StreamingResponse(body(), media_type=media_type)


def list_pages(parts: Sequence[Callable[[Services], Sequence[object]]]) -> list[Page]:
    """One JSON list, out of parts of which none is empty."""

    def page(number: int, services: Services) -> bytes:
        items = to_json(parts[number](services))[1:-1]
        return (b"," if number else b"[") + items + (b"]" if number == len(parts) - 1 else b"")

    return [partial(page, number) for number in range(len(parts))]
