from pathlib import Path

import pytest

from gurka.server.http.app import routes_app
from tests.released.surface import surface


@pytest.mark.parametrize(
    "release", sorted(Path(__file__).parent.glob("*.txt")), ids=lambda p: p.stem
)
def test_all_that_a_release_offered_is_still_there(club, release):
    offered = release.read_text("utf-8").splitlines()
    assert {line.split()[0] for line in offered} == {"command", "export", "route", "view"}
    assert sorted(set(offered) - set(surface(club, routes_app().openapi()))) == []
