from msgspec import Struct

from gurka.domain.state.setup import Setup


class StartMatch(Struct, frozen=True):
    setup: Setup
