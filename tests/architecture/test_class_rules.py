"""The customer's class rules, held over the syntax tree of every source file."""

import ast
import tomllib

import pytest

from tests import ROOT

FOLDERS = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["package-dir"]
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for folder in FOLDERS.values()
    for path in (ROOT / folder).rglob("*.py")
    if not any(parent.is_symlink() for parent in path.parents if ROOT in parent.parents)
}
ROOTS = {"domain/rules/catalogue.py", "gurka/wiring.py", "gurka/hosting.py", "gurka/__init__.py"}
DATA_BASES = {"Struct", "NamedTuple", "Enum", "StrEnum", "Exception", "str", "BaseModel"}


class Design:
    """Sorts the classes of some sources into plain data, interfaces and concrete classes."""

    def __init__(self, sources):
        self.trees = {path: ast.parse(text) for path, text in sources.items()}
        self.classes = {node.name: node for path in self.trees for node in self.defined_in(path)}

    def defined_in(self, path):
        return [node for node in ast.walk(self.trees[path]) if isinstance(node, ast.ClassDef)]

    def bases(self, name):
        return [ast.unparse(base).split("[")[0] for base in self.classes[name].bases]

    def kind(self, name):
        bases, body = self.bases(name), self.classes[name].body
        if any(b in DATA_BASES or (b in self.classes and self.kind(b) == "data") for b in bases):
            return "data"
        methods = [node for node in body if isinstance(node, ast.FunctionDef)]
        marks = {ast.unparse(mark) for method in methods for mark in method.decorator_list}
        abstract = "abstractmethod" in marks or {"ABC", "Protocol"} & set(bases)
        stateless = all(method.name != "__init__" for method in methods)
        return "interface" if abstract and stateless else "concrete"

    def crowded_files(self):
        for path in self.trees:
            found = self.defined_in(path)
            records = path.startswith(("records/", "server/"))
            if len(found) > 1 and not (records and all(self.kind(c.name) == "data" for c in found)):
                yield path

    def concrete_imports(self):
        for path, tree in self.trees.items():
            own = {node.name for node in self.defined_in(path)}
            for node in ast.walk(tree):
                imported = isinstance(node, ast.ImportFrom) and node.module.startswith("gurka")
                names = [alias.name for alias in node.names] if imported else []
                if isinstance(node, ast.Attribute):  # module.Class would get past an import check
                    names = [node.attr]
                for name in set(names) & set(self.classes) - own:
                    if self.kind(name) == "concrete" and path not in ROOTS:
                        yield path, name

    def without_interface(self):
        for name in self.classes:
            known = [self.kind(base) for base in self.bases(name) if base in self.classes]
            if self.kind(name) == "concrete" and set(known) != {"interface"}:
                yield name

    def data_with_collaborators(self):
        for name, node in self.classes.items():
            fields = [item.annotation for item in node.body if isinstance(item, ast.AnnAssign)]
            used = {n.id for field in fields for n in ast.walk(field) if isinstance(n, ast.Name)}
            kinds = {self.kind(other) for other in used & set(self.classes)}
            if self.kind(name) == "data" and (kinds - {"data"} or "Callable" in used):
                yield name


DESIGN = Design(SOURCES)


def test_each_class_and_interface_has_a_file_of_its_own():
    assert list(DESIGN.crowded_files()) == []


def test_no_two_classes_share_a_name():
    assert len(DESIGN.classes) == sum(len(DESIGN.defined_in(path)) for path in SOURCES)


def test_only_the_catalogue_and_the_root_name_concrete_classes():
    assert list(DESIGN.concrete_imports()) == []


def test_cooperating_classes_implement_an_interface_and_extend_nothing_else():
    # Nothing in Gurka depends on the public facade, so it needs no interface.
    assert list(DESIGN.without_interface()) == ["Club"]


def test_plain_data_has_no_collaborators():
    assert list(DESIGN.data_with_collaborators()) == []


def test_hand_and_trick_are_classes_and_not_plain_data():
    assert DESIGN.kind("Hand") == DESIGN.kind("Trick") == "concrete"


def test_the_hand_test_imports_no_real_collaborator():
    tree = ast.parse((ROOT / "tests/domain/test_hand.py").read_text())
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    names = {alias.name for node in imports for alias in node.names}
    assert names & set(DESIGN.classes) == {"Hand", "CardOrder", "Comparison"}


def test_no_code_names_a_game_except_as_the_default():
    keys = {path.stem for path in (ROOT / "domain/games").glob("*.toml")}
    named = {
        (path, node.value)
        for path, tree in DESIGN.trees.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and node.value in keys
    }
    suits = {("domain/cards/names.py", "hearts"), ("domain/cards/names.py", "spades")}
    assert named - suits == {("service/matches/starting.py", "cucumber")}


@pytest.mark.parametrize(
    ("check", "sources"),
    [
        (Design.crowded_files, {"a.py": "class A: ...\nclass B: ..."}),
        (Design.concrete_imports, {"a.py": "class A: ...", "b.py": "from gurka.a import A"}),
        (Design.concrete_imports, {"a.py": "class A: ...", "b.py": "from gurka import a\na.A()"}),
        (Design.without_interface, {"a.py": "class A: ..."}),
        (Design.data_with_collaborators, {"a.py": "class A(ABC): ...\nclass B(Struct): a: A"}),
    ],
)
def test_each_check_notices_a_breach(check, sources):
    assert list(check(Design(sources)))
