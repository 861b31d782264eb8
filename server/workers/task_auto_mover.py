import asyncio
from collections.abc import Mapping
from functools import partial

from gurka.domain.errors.gurka_error import GurkaError
from gurka.domain.errors.store_error import StoreError
from gurka.events.log.actors import LONE_CARD
from gurka.events.notices import people_seats
from gurka.events.timing import due_bot
from gurka.server.log import log
from gurka.server.workers.auto_mover import AutoMover
from gurka.server.workers.bot_pool import BotPool
from gurka.server.workers.turn_notifier import TurnNotifier
from gurka.server.workers.writer import Writer
from gurka.service.matches.bot_turns import answer, is_quick, question
from gurka.service.matches.store.loaded import Loaded
from gurka.service.matches.store.loading import load_match
from gurka.service.players.preferences import Preferences
from gurka.service.ports.engine import Engine
from gurka.service.tables.automatic_move import AutomaticMove
from gurka.service.tables.automatic_moves import (
    automatic_move_in,
    decide_automatic_move,
    waiting_with,
)

_RETRY_SECONDS = 60  # seconds before trying again a match whose rules or bot failed


class TaskAutoMover(AutoMover):
    """One task for each match in which a move is owed."""

    def __init__(
        self, engine: Engine, writer: Writer, bot_pool: BotPool, notifier: TurnNotifier
    ) -> None:
        self._engine, self._writer = engine, writer
        self._bot_pool, self._notifier = bot_pool, notifier
        self._preferences: Mapping[str, Preferences] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._newest: dict[str, Loaded] = {}  # of each match that has a task
        self._open = True

    def on_change(self, loaded: Loaded) -> None:
        state = loaded.state
        waiting = waiting_with(state, self._preferences) if self._preferences else ()
        for seat, chosen in waiting:
            if chosen.webhook and self._open:
                self._notifier.notify(loaded, seat, chosen.webhook)
        if loaded.id in self._tasks:
            if self._newest.setdefault(loaded.id, loaded).state.version < state.version:
                self._newest[loaded.id] = loaded
        elif waiting or due_bot(state):
            self._newest[loaded.id] = loaded
            self._begin(loaded.id)

    async def on_overdue(self, match_id: str) -> None:
        if match_id not in self._tasks:
            self._begin(match_id)

    def set_preferences(self, preferences: Mapping[str, Preferences]) -> None:
        self._preferences = preferences

    def close(self) -> None:
        self._open = False
        self._notifier.close()
        for task in self._tasks.values():
            task.cancel()

    def _begin(self, match_id: str) -> None:
        if self._open:
            self._tasks[match_id] = asyncio.create_task(self._serve(match_id))

    async def _serve(self, match_id: str) -> None:
        try:
            if match_id not in self._newest:
                self._newest[match_id] = await self._writer.run(
                    lambda s: load_match(s.matches, match_id)
                )
            while owed := automatic_move_in(
                self._engine, self._newest[match_id], self._preferences
            ):
                await self._perform(self._newest[match_id], owed)
        except Exception as error:
            known = isinstance(error, GurkaError)
            log.error("Match %s cannot go on. %s", match_id[:8], error, exc_info=not known)
            passing = isinstance(error, StoreError) or getattr(error, "code", "") == "bot_killed"
            await asyncio.sleep(1 if passing else _RETRY_SECONDS)
        finally:
            del self._tasks[match_id]
            self._newest.pop(match_id, None)

    async def _perform(self, loaded: Loaded, owed: AutomaticMove) -> None:
        state, engine = loaded.state, self._engine
        if owed.actor == owed.seat + LONE_CARD:  # an instant card would show that it was forced
            await asyncio.sleep(0.6 + engine.entropy(1)[0] / 255)
        asked = question(
            state,
            engine.games.rules(state.setup.rules),
            loaded.head.secret,
            owed.seat,
            owed.bot,
        )
        if is_quick(engine, asked):  # cheaper on the writer's thread than a trip to another process
            move = await self._writer.run(lambda s: answer(s.engine, asked))
        else:
            move = await self._bot_pool.run(answer, asked, urgent=bool(people_seats(state)))
        decide = partial(
            decide_automatic_move,
            owed=owed,
            given=move,
            chosen_at=state.version,
            preferences=self._preferences,
        )
        await self._writer.commit(loaded.id, decide)
