import tomllib
from collections.abc import Sequence
from importlib.resources import files

import msgspec

from gurka.domain.errors.not_found import NotFound
from gurka.domain.games.definition import define
from gurka.domain.games.game import Game
from gurka.domain.rules.assembly import assemble
from gurka.domain.rules.rule_set import RuleSet
from gurka.domain.state.rule_spec import RuleSpec
from gurka.domain.wording import quoted, suggestion
from gurka.service.ports.games import Games

_KEPT_RULE_SETS = 256


class GameShelf(Games):
    """The built-in game files."""

    def __init__(self) -> None:
        self._games: dict[str, Game] = {}
        self._rule_sets: dict[bytes, RuleSet] = {}

    def all(self) -> list[Game]:
        return [self.find(key) for key in self._keys()]

    def find(self, name: str) -> Game:
        key = name.strip().lower()
        if key not in self._games:
            if key not in self._keys():
                hint = suggestion(key, self._keys())
                raise NotFound(f"There is no game {quoted(name)}. {hint}", "unknown_game")
            text = files("gurka.domain.games").joinpath(f"{key}.toml").read_text("utf-8")
            self._games[key] = define(key, tomllib.loads(text), self.find)
        return self._games[key]

    def rules(self, specs: Sequence[RuleSpec]) -> RuleSet:
        key = msgspec.json.encode(specs)
        if key not in self._rule_sets:
            if len(self._rule_sets) >= _KEPT_RULE_SETS:
                self._rule_sets.clear()
            self._rule_sets[key] = assemble(specs)
        return self._rule_sets[key]

    def _keys(self) -> list[str]:
        names = (file.name for file in files("gurka.domain.games").iterdir())
        return sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml"))
