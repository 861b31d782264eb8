from msgspec import Struct

from gurka.events.views.view import View


class Invitation(Struct):
    """What somebody is asked to agree to."""

    view: View
    host: str | None
    rules: list[str]
