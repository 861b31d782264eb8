"""Where players come from."""

from uuid import UUID

from gurka.domain.errors.bad_input import BadInput
from gurka.domain.errors.refused import Refused
from gurka.domain.wording import quoted
from gurka.service.players.names import clean_name
from gurka.service.players.player import Player
from gurka.service.ports.engine import Engine
from gurka.service.ports.roster import Roster


def enrol(engine: Engine, roster: Roster, name: str) -> Player:
    """The player with this name, who is added if there is none."""
    name = clean_name(name)
    return roster.find(name) or roster.enrol(Player(_new_id(engine), name))


def would_enrol(engine: Engine, roster: Roster, name: str) -> Player:
    """The player with this name, or else a new one, who is not stored."""
    name = clean_name(name)
    return roster.find(name) or Player(_new_id(engine), name)


def newcomer(engine: Engine, roster: Roster, name: str | None) -> Player:
    """A stranger who chooses a name may not have somebody else's."""
    if name is None:
        raise BadInput("Say what you are called.", "needs_name")
    new = Player(_new_id(engine), clean_name(name))
    if roster.enrol(new) != new:
        again = "If it is yours, sign in with a link from your other device, or from the host."
        raise Refused(f"Somebody here is called {quoted(new.name)} already. {again}", "name_taken")
    return new


def _new_id(engine: Engine) -> str:
    return str(UUID(bytes=engine.entropy(16), version=4))
