"""The docs' examples run, and what they point to exists."""

import re
import runpy
from contextlib import closing
from random import Random

import pytest

import gurka
from gurka.club import Club
from gurka.domain.rules.assembly import parameters_of
from gurka.domain.rules.catalogue import CATALOGUE
from gurka.wiring import open_services
from tests import ROOT
from tests.support.evenings import hold_evening, slow_engine

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FOLDERS = [folder for folder in ROOT.glob("[!.]*") if folder.name != "gurka"]
PATHS = [
    path.as_posix() + "/" * path.is_dir()
    for path in (
        *ROOT.glob("*"),
        *ROOT.glob("gurka/*"),
        *(p for f in FOLDERS for p in f.rglob("*")),
    )
]


def blocks(language):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.DOTALL | re.MULTILINE)
    return [block for page in PAGES for block in pattern.findall(page.read_text("utf-8"))]


@pytest.mark.parametrize("code", blocks("python"), ids=lambda code: str(len(code)))
def test_python_examples_run(code, tmp_path, monkeypatch, run):
    monkeypatch.chdir(tmp_path)
    script = tmp_path / "example.py"
    script.write_text(code, "utf-8")
    names = runpy.run_path(str(script), run_name="__main__")
    assert "gurka" in names
    if "game" in names:
        run("games", "check", names["game"].key, "--rules", script, "--matches", 5)


@pytest.mark.parametrize("text", blocks("toml"), ids=lambda text: str(len(text)))
def test_game_file_examples_are_sound(text, run, tmp_path):
    (tmp_path / "ours.toml").write_text(text, "utf-8")
    assert "No faults" in run("games", "check", tmp_path / "ours.toml", "--matches", 6).out


def test_the_catalogue_page_has_every_rule_and_parameter():
    rows = re.findall(r"^\| `([\w-]+)` \|(.*?)\|", (ROOT / "docs/catalogue.md").read_text(), re.M)
    listed = {name: set(re.findall(r"`(\w+)`", cell)) for name, cell in rows}
    rules = {name: kinds[-1] for slot in CATALOGUE.values() for name, kinds in slot.items()}
    assert listed == {name: set(parameters_of(kind)) for name, kind in rules.items()}


@pytest.mark.parametrize("kind", [gurka.Table, gurka.Seat, gurka.Match, gurka.GameBuilder])
def test_all_that_a_rule_can_ask_is_documented(kind):
    page = (ROOT / "docs/your-own-game.md").read_text("utf-8")
    offered = [name for name in vars(kind) if not name.startswith("_") and name != "build"]
    assert [name for name in offered if not re.search(rf"`(\w+\.)?{name}\b", page)] == []


@pytest.mark.parametrize("database", ["db", "pg"])
def test_sql_examples_find_rows(database, request):
    rng, queries = Random(1), blocks("sql")
    with closing(open_services(request.getfixturevalue(database), slow_engine(rng))) as services:
        club = Club(services)
        for kind in ("pad", "pad", "cucumber", "hearts"):
            hold_evening(services, club, kind, rng)
        assert len(queries) >= 10
        assert [query for query in queries if not club.sql(query)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_paths_and_named_tests_exist(page):
    text = page.read_text("utf-8")
    links = re.findall(r"\]\(([^)#:]+)[^):]*\)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []
    paths = re.findall(r"`([a-z]+/[\w/]*(?:\.py)?)`", text)
    assert [path for path in paths if not any(known.endswith(f"/{path}") for known in PATHS)] == []
    tests = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("*.py"))
    assert [name for name in re.findall(r"`(test_\w+)`", text) if f"def {name}(" not in tests] == []
