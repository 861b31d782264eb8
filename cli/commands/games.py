from typing import Annotated, Any

import typer

from gurka.cli.flags import Json, Options, option_pairs, wired
from gurka.cli.output import print_json, print_table, say, text
from gurka.domain.games.game import Game
from gurka.domain.games.options import option_values, with_options
from gurka.domain.games.setups import player_counts
from gurka.domain.rules.assembly import rule_book
from gurka.service.ports.kit import Kit


@wired
def games(
    kit: Kit,
    game: Annotated[str | None, typer.Argument(help="Only this game.")] = None,
    option: Options = None,
    json: Json = False,
) -> None:
    """Each game's rules in words, and its options.

    \b
      gurka games
      gurka games cucumber --option must_beat=true
    """
    chosen = kit.games.all() if game is None else [kit.games.find(game)]
    pages = [_page(kit, with_options(one, option_pairs(option))) for one in chosen]
    if json:
        return print_json(pages if game is None else pages[0])
    for page in pages:
        say(text(page["key"], style="bold"), f": {page['title']}. {page['summary']}")
        for words in page["rules"]:
            say("- ", words)
        rows = [
            [name, _written(about["value"]), ", ".join(about["choices"]), about["help"]]
            for name, about in page["options"].items()
        ]
        if rows:
            say()
            print_table(["Option", "Value", "Choices", "Meaning"], rows)
        say()


def _page(kit: Kit, game: Game) -> dict[str, Any]:
    rules, values = kit.games.rules(game.rules), option_values(game)
    options = {
        name: {"value": values.get(name), "choices": list(option.choices), "help": option.help}
        for name, option in game.options.items()
    }
    about = {"key": game.key, "title": game.title, "summary": game.summary}
    return about | {"players": player_counts(rules), "rules": rule_book(rules), "options": options}


def _written(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value).lower()
