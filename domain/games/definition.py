"""A game file's contents, checked and turned into a `Game`."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from gurka.domain.errors.bad_rules import BadRules
from gurka.domain.games.edits import DEFAULTS, edited
from gurka.domain.games.game import Game
from gurka.domain.games.option import Option
from gurka.domain.games.options import option_values, with_options
from gurka.domain.rules.catalogue import CATALOGUE
from gurka.domain.wording import quoted, suggestion

_GAME_KEYS: dict[str, type] = {
    "key": str,
    "title": str,
    "summary": str,
    "extends": str,
    "rules": dict,
    "options": dict,
}
_OPTION_KEYS: dict[str, type] = {"help": str, "sets": str, "choices": dict}


def define(key: str, text: Mapping[str, Any], find: Callable[[str], Game]) -> Game:
    """`key` names the game unless the text does. `find` fetches the game that it extends."""
    _check_keys(text, _GAME_KEYS, "")
    key = text.get("key", key)
    if not re.fullmatch(r"[^\W_][\w-]{0,39}", key) or key != key.lower():
        raise BadRules(f"key: {quoted(key)} must be 1 to 40 small letters, digits or hyphens.")
    base = find(text["extends"]) if "extends" in text else Game(key, key, "", edited((), DEFAULTS))
    rules = edited(base.rules, text.get("rules", {}), "rules.")

    # Under [options], a table declares an option and a bare value sets an inherited one.
    entries = text.get("options", {})
    declared = {name: _option(name, v) for name, v in entries.items() if isinstance(v, dict)}
    title, summary = text.get("title", "").strip() or key, text.get("summary", base.summary)
    game = Game(key, title, summary, rules, base.options | declared)
    for name, option in declared.items():
        if option.sets and name not in option_values(game):
            raise BadRules(f"options.{name}.sets: no rule here has {quoted(option.sets)}.")
        for choice, edits in option.choices.items():
            edited(rules, edits, f"options.{name}.choices.{choice}.")
    try:
        return with_options(game, {name: v for name, v in entries.items() if name not in declared})
    except BadRules as error:
        raise BadRules(f"options: {error}") from None


def _option(name: str, text: Mapping[str, Any]) -> Option:
    _check_keys(text, _OPTION_KEYS, f"options.{name}.")
    option = Option(**text)
    if bool(option.sets) == bool(option.choices):
        raise BadRules(f"options.{name}: an option has either 'sets' or 'choices'.")
    _check_keys(option.choices, dict.fromkeys(option.choices, dict), f"options.{name}.choices.")
    return option


def _check_keys(text: Mapping[str, Any], kinds: Mapping[str, type], where: str) -> None:
    for key, value in text.items():
        if key in CATALOGUE and not where:
            raise BadRules(f"{key} belongs under the heading [rules].")
        if key not in kinds:
            raise BadRules(f"Unknown key {quoted(where + key)}. {suggestion(key, kinds)}")
        if not isinstance(value, kinds[key]):
            raise BadRules(f"{where}{key} must be {'text' if kinds[key] is str else 'a table'}.")
