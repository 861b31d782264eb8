"""Who is at the keyboard, when they have not said."""

import getpass
import os

from gurka.domain.errors.bad_input import BadInput
from gurka.service.players.names import clean_name


def chosen_name() -> str | None:
    return os.environ.get("GURKA_PLAYER") or None


def my_name() -> str:
    if chosen := chosen_name():
        return clean_name(chosen)
    try:
        return clean_name(getpass.getuser())
    except (BadInput, KeyError, OSError, ImportError):
        return "Player"
