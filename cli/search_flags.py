"""A flag for each filter of a search."""

from inspect import Parameter, Signature
from typing import Annotated, Any

import typer

from gurka.domain.errors.bad_value import BadValue
from gurka.service.archive.filter_spec import FilterSpec
from gurka.service.archive.filter_specs import FILTERS, read_filters
from gurka.service.matches.selection import Selection

Search = Annotated[Selection, "with every filter, and not only those of the statistics"]
_TEXTS = {"game": "GAME", "tag": "TAG", "since": "DATE", "until": "DATE"}


def search(**given: object) -> Selection:
    try:
        return read_filters(given.items())
    except BadValue as error:
        raise typer.BadParameter(str(error)) from None


def _flag(spec: FilterSpec) -> Parameter:
    word = spec.name.replace("_", "-")
    kind: Any
    if spec.kind in ("switch", "yes_no"):
        names = f"--{word}/--no-{word}" if spec.kind == "yes_no" else f"--{word}"
        kind, option = bool, typer.Option(names, help=spec.about)
    else:
        shown = "N" if spec.kind == "number" else "|".join(spec.choices) or _TEXTS.get(word, "NAME")
        kind = list[str] if spec.many else str
        option = typer.Option(f"--{word}", metavar=shown, help=spec.about)
    annotation = Annotated[kind | None, option]
    return Parameter(spec.name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


search.__dict__["__signature__"] = Signature([_flag(spec) for spec in FILTERS.values()])
