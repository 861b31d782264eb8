"""A digest of the source behind a Python game, so that audit can tell when it has changed."""

import inspect
import linecache
from collections.abc import Iterable
from functools import partial
from hashlib import sha256
from types import CodeType


def fingerprint(filename: str, rules: Iterable[object]) -> str:
    """Whole files count, since a rule may lean on anything beside it. Line ends do not."""
    texts = {_file_text(filename), *map(_source, rules)}
    return sha256("\0".join(sorted(texts)).encode(errors="replace")).hexdigest()[:32]


def _source(rule: object) -> str:
    if isinstance(rule, partial):
        return _source(rule.func)
    if code := getattr(rule, "__code__", None):
        return _file_text(code.co_filename) or _compiled(code)
    kind = rule if isinstance(rule, type) else type(rule)
    methods = (method for method in vars(kind).values() if inspect.isfunction(method))
    return "".join(sorted(set(map(_source, methods))))


def _file_text(filename: str) -> str:
    linecache.checkcache(filename)
    return "".join(linecache.getlines(filename))


def _compiled(code: CodeType) -> str:
    """For a function typed at a prompt, which has no file."""
    constants = [_compiled(c) if isinstance(c, CodeType) else c for c in code.co_consts]
    return repr((code.co_code, code.co_names, constants))
