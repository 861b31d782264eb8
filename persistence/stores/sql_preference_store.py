from sqlalchemy import delete, select

from gurka.persistence.database import Database
from gurka.persistence.tables import players, preferences
from gurka.service.players.preference_store import PreferenceStore
from gurka.service.players.preferences import Preferences

_PREFERENCES = select(players.c.id, *preferences.c["auto_play", "webhook"]).join_from(
    players, preferences, preferences.c.player_id == players.c.person
)


class SqlPreferenceStore(PreferenceStore):
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> dict[str, Preferences]:
        rows = self._database.fetch(_PREFERENCES, {})
        return {one: Preferences(bool(auto_play), webhook) for one, auto_play, webhook in rows}

    def set(self, person: str, chosen: Preferences) -> None:
        ids = select(players.c.id).where(players.c.person == person)
        with self._database.writing() as connection:
            connection.execute(delete(preferences).where(preferences.c.player_id.in_(ids)))
            if chosen != Preferences():
                self._database.insert(
                    preferences, [(person, int(chosen.auto_play), chosen.webhook)]
                )
