import pytest

from tests.support.playing import play_on
from tests.support.serving import ok, refused, table
from tests.support.sweeps import sweep

FIGURES = (
    "/api/stats?",
    "/api/stats/player?name=Ann&",
    "/api/stats/versus?one=Ann&other=Bo&",
    "/api/stats/game?key=cucumber&",
    "/stats?",
    "/stats/player?name=Ann&",
    "/stats/versus?name=Ann&other=Bo&",
)


@sweep
@pytest.mark.parametrize("database", ["db", "pg"])
def test_a_private_matchs_tags_tell_an_outsider_nothing(serve, run, request, database):
    site = serve(on=(target := request.getfixturevalue(database)))
    ann, bo, cy = (site.player(name) for name in ("Ann", "Bo", "Cy"))
    play_on(site.club, table([ann, bo], tags=["spring"]))

    def answers():
        asked = [f"{path}tag={tag}" for path in FIGURES for tag in ("spring", "wager", "wagor")]
        return [cy.get(path).text for path in (*asked, "/api/tags")]

    before = answers()
    play_on(site.club, table([ann, bo], tags=["Spring", "wager"], private=True))
    assert answers() == before
    assert refused(cy.get("/api/stats?tag=wager")) == (404, "unknown_tag")
    assert "wager" not in cy.get("/stats").text
    assert ok(cy.get("/api/stats"))[0]["matches"] == 2
    assert ok(bo.get("/api/tags")) == ["Spring", "wager"]
    assert ok(bo.get("/api/stats?tag=spring"))[0]["matches"] == 2
    assert run("stats", "--tag", "wager", "--json", "--db", target).json[0]["matches"] == 1


def test_a_private_tables_tag_is_listed_only_for_its_members(site):
    host, outsider = site.players(2)
    table([host], "bot:random", tags=[tag := f"{host.name} only"], private=True)
    assert tag in ok(host.get("/api/tags"))
    assert tag not in ok(outsider.get("/api/tags"))
