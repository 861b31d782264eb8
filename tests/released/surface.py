"""All that Gurka offers to programs, as a sorted list of lines.

To record a release, run this with that release installed:

    python -P tests/released/surface.py > tests/released/COMMIT.txt
"""

import inspect
import json
import subprocess
import sys
from http.client import HTTPConnection
from tempfile import TemporaryDirectory

import typer

import gurka
from gurka.cli.main import make_app


def commands(command, name="gurka"):
    yield f"command {name}"
    arguments = [p for p in command.params if p.param_type_name == "argument"]
    for number in range(len(arguments)):
        yield f"command {name}: argument {number + 1}"
    for option in (p for p in command.params if p not in arguments):
        for flag in (*option.opts, *option.secondary_opts):
            yield f"command {name}: {flag}{'' if option.is_flag else ' VALUE'}"
    needed = ["argument" if p in arguments else p.opts[0] for p in command.params if p.required]
    yield f"command {name} needs {needed}"
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from commands(subcommand, f"{name} {word}")


def exports():
    for name in gurka.__all__:
        thing = getattr(gurka, name)
        members = inspect.getmembers(thing) if inspect.isclass(thing) else []
        public = [(f"{name}.{k}", v) for k, v in members if not k.startswith("_")]
        for key, member in [(name, thing), *public]:
            if getattr(member, "__objclass__", thing) is not thing or inspect.isbuiltin(member):
                continue  # inherited from str or Exception, and so Python's to change
            yield f"export {key}"
            if inspect.isfunction(member):
                yield from parameters(f"export {key}", member)


def parameters(name, function):
    found = list(inspect.signature(function).parameters.values())
    for number, one in enumerate(found):
        yield f"{name}: {one.name}" + ("" if one.kind is one.KEYWORD_ONLY else f" at {number}")
    yield f"{name} needs {[one.name for one in found if one.default is one.empty]}"


def routes(openapi):
    def fields(part):
        schema = part.get("content", {}).get("application/json", {}).get("schema", {})
        name = schema.get("items", schema).get("$ref", "").rpartition("/")[2]
        return openapi["components"]["schemas"].get(name, {})

    for path, methods in openapi["paths"].items():
        for method, about in methods.items():
            yield (route := f"route {method.upper()} {path}")
            given, body = about.get("parameters", []), fields(about.get("requestBody", {}))
            yield from (f"{route}: {one['name']} in {one['in']}" for one in given)
            yield from (f"{route}: {name} in body" for name in body.get("properties", ()))
            needed = [one["name"] for one in given if one["required"]] + body.get("required", [])
            yield f"{route} needs {sorted(needed)}"
            for status, answer in about["responses"].items():
                names = fields(answer).get("properties", ()) if status < "3" else ()
                yield from (f"{route} gives {status}: {name}" for name in names)


def views(club):
    """Exactly these columns, since one more can make somebody's join ambiguous."""
    for row in club.sql("SELECT name FROM sqlite_master WHERE type = 'view'"):
        columns = [column["name"] for column in club.sql(f"PRAGMA table_info({row['name']})")]
        yield f"view {row['name']}: {', '.join(columns)}"


def surface(club, openapi):
    root = typer.main.get_command(make_app())
    return sorted({*commands(root), *exports(), *routes(openapi), *views(club)})


if __name__ == "__main__":
    with TemporaryDirectory() as folder, gurka.open(db := f"{folder}/gurka.db") as club:
        serve = [sys.executable, "-P", "-m", "gurka", "serve", "--port", "0", "--db", db]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
            connection = HTTPConnection("127.0.0.1", int(server.stdout.readline().split(":")[-1]))
            connection.request("GET", "/openapi.json")
            described = json.load(connection.getresponse())
            server.terminate()
        print(*surface(club, described), sep="\n")
