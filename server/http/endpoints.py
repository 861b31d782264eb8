"""Routes that take and give msgspec records, as the use cases do, described in OpenAPI."""

from collections.abc import Awaitable, Callable
from functools import wraps
from inspect import Signature, signature
from typing import Annotated, Any, TypeVar

import msgspec
from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse

from gurka.server.http.errors import malformed, reply
from gurka.server.http.responses import Failure

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])
api = APIRouter(prefix="/api")
SCHEMAS: dict[str, Any] = {}


def endpoint(route: str, status: int = 200, gives: object = None) -> Callable[[Handler], Handler]:
    """The handler's `body` is read as its annotation says. Its docstring is for API users."""
    method, path = route.split()

    def register(handler: Handler) -> Handler:
        @wraps(handler)
        async def run(**arguments: Any) -> Response:
            result = await handler(**arguments)
            return result if isinstance(result, Response) else reply(result, status)

        own = signature(handler)
        parameters, extra = dict(own.parameters), {}
        if body := parameters.get("body"):
            parsed = Annotated[Any, Depends(_reader(body.annotation))]
            parameters["body"] = body.replace(annotation=parsed)
            extra["requestBody"] = _content(body.annotation)
        run.__dict__["__signature__"] = Signature(list(parameters.values()))
        refusal = {"description": "A refusal."} | _content(Failure)
        api.add_api_route(
            path,
            run,
            methods=[method],
            status_code=status,
            operation_id=handler.__name__,
            tags=[handler.__module__.rpartition(".")[2]],
            responses={
                status: _content(gives or own.return_annotation),
                "4XX": refusal,
                503: unavailable(),
            },
            openapi_extra=extra,
        )
        return handler

    return register


def unavailable() -> dict[str, Any]:
    return {"description": "The server cannot do its work just now."} | _content(Failure)


def _reader(kind: Any) -> Callable[[Request], Awaitable[object]]:
    async def read(request: Request) -> object:
        try:
            return msgspec.json.decode(await request.body() or b"{}", type=kind)
        except (ValueError, RecursionError) as error:
            raise malformed(error) from None

    return read


def _content(kind: object) -> dict[str, Any]:
    if kind is PlainTextResponse:
        return {"content": {"text/plain": {}}}
    if kind is HTMLResponse:
        return {"content": {"text/html": {}}}
    if kind is Response:
        return {"content": {"application/jsonl": {}, "text/csv": {}}}
    (schema,), named = msgspec.json.schema_components(
        [kind],
        schema_hook=lambda card: {"type": "string"},
        ref_template="#/components/schemas/{name}",
    )
    SCHEMAS.update(named)
    return {"content": {"application/json": {"schema": schema}}}
