from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial

from gurka.domain.rules.rule_set import RuleSet
from gurka.service.ports.bot import Bot
from gurka.service.ports.bots import Bots
from gurka.service.ports.coach import Coach

Maker = Callable[[RuleSet], Bot]


class BotRegistry(Bots):
    """Built-in bots, the operator's, and installed ones, which are looked for only if needed."""

    def __init__(
        self,
        built_in: Mapping[str, Maker],
        coach: Callable[[RuleSet], Coach],
        given: Mapping[str, object],
        adopt: Callable[[Callable[[], object]], Bot],
    ) -> None:
        self._built_in, self._coach, self._adopt = built_in, coach, adopt
        own = {kind.lower(): self._own(partial(given.get, kind)) for kind in given}
        self._known = {**built_in, **own, **built_in}
        self._searched = False
        self._installed: dict[str, Callable[[], object]] = {}

    def coach(self, rules: RuleSet) -> Coach:
        return self._coach(rules)

    def is_own(self, kind: str) -> bool:
        return kind not in self._built_in

    def preload(self, kind: str) -> None:
        if kind in self and (load := self._installed.get(kind)):
            with suppress(Exception, SystemExit):
                load()

    def __getitem__(self, kind: str) -> Maker:
        return self._known.get(kind) or self._all()[kind]

    def __iter__(self) -> Iterator[str]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())

    def _all(self) -> dict[str, Maker]:
        from importlib.metadata import entry_points

        if not self._searched:
            self._installed = {
                entry.name.lower(): entry.load
                for entry in entry_points(group="gurka.bots")
                if entry.name.lower() not in self._known
            }
            found = {kind: self._own(load) for kind, load in self._installed.items()}
            self._known, self._searched = {**self._known, **found, **self._known}, True
        return self._known

    def _own(self, load: Callable[[], object]) -> Maker:
        return lambda rules: self._adopt(load)
