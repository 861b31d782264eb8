"""A search's filters, as the parameters of an address."""

from collections.abc import Iterable

from msgspec.structs import replace

from gurka.server.http.responses import Caller
from gurka.service.archive.filter_specs import read_filters
from gurka.service.matches.selection import Selection


def selection_for(me: Caller, written: Iterable[tuple[str, object]]) -> Selection:
    """Nobody on the network may name a file, or see other people's private tables."""
    return replace(read_filters(written), paths=False, viewer=me.player.id)
