"""Refusals as HTTP statuses."""

from fastapi import Response

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.errors.bad_rules import BadRules
from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.errors.not_found import NotFound
from gurka.domain.errors.store_error import StoreError
from gurka.server.http.responses import Failure
from gurka.server.live.messages import to_json
from gurka.server.log import log

_STATUS = {
    "unauthorized": 401,
    "dead_link": 401,
    "not_yours": 403,
    "bad_origin": 403,
    "no_hints": 403,
    "unknown_match": 404,
    "unknown_scheme": 404,
    "too_slow": 408,
    "too_large": 413,
    "too_many_matches": 413,
    "too_fast": 429,
    "too_many_sockets": 429,
    "too_many_tables": 429,
    "too_many_questions": 429,
    "stopping": 503,
}
_ILLEGAL = ("illegal_", "wrong_kind", "needs_", "incomplete_", "bad_")
_UNSAVED = "The server cannot use its database just now. Try again: a repeated move is safe."
_REPLACED = (
    "The server's database was replaced or removed. Play must wait until its host restarts it."
)


def status_of(error: GurkaError, reading: bool = True) -> int:
    """What a body names and nobody knows is a fault in that body, not a missing page."""
    if error.code in _STATUS:
        return _STATUS[error.code]
    if isinstance(error, NotFound):
        return 404 if reading else 422
    if isinstance(error, BadInput | BadRules) or error.code.startswith(_ILLEGAL):
        return 422
    return 503 if isinstance(error, StoreError) else 409


def failure_of(error: GurkaError) -> Failure:
    if isinstance(error, StoreError):  # its words name a file, and are for the operator
        log.error("%s", error)
        return Failure("unavailable", _REPLACED if error.code == "replaced" else _UNSAVED)
    return Failure(error.code, str(error))


def reply(value: object, status: int = 200) -> Response:
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}.get(status)
    return Response(to_json(value), status, headers, "application/json")


def error_reply(error: GurkaError, reading: bool = True) -> Response:
    return reply(failure_of(error), status_of(error, reading))


def malformed(error: Exception) -> BadInput:
    return BadInput(f"The request cannot be read: {str(error)[:200]}.", "malformed")
