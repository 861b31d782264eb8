from types import SimpleNamespace

import pytest

from tests.server.web.test_figures_lead_to_matches import figures, fill, totals
from tests.support.seasons import result
from tests.support.serving import ok, refused
from tests.support.sweeps import sweep


def test_those_who_play_in_a_season_choose_its_scheme(site):
    ann, bo, outsider = site.players(3)
    result(site.club, {ann.name: 2, bo.name: 1}, tags=[tag := f"{ann.name}/27"])
    schemes, five = f"/api/league/schemes?tag={tag}", {"points": ["5,3"]}
    assert refused(outsider.put(schemes, json=five))[1] == "not_yours"
    assert refused(bo.put(schemes, json={"points": ["5,x"]})) == (422, "bad_scheme")
    assert refused(bo.put(schemes, json={"pionts": ["5"]}))[0] == 422
    assert ok(bo.put(schemes, json=five))["author"] == bo.name
    assert [row["points"] for row in ok(outsider.get(f"/api/league?tag={tag}"))] == [5, 3]
    assert ok(ann.get(f"/api/league?tag={tag}&points=9&attendance=1"))[0]["points"] == 10
    assert ok(ann.get(f"/api/league/player?tag={tag}&name={bo.name}"))["row"]["rank"] == 2
    assert refused(outsider.delete(schemes))[1] == "not_yours"
    ok(ann.delete(schemes))
    assert refused(ann.delete(schemes)) == (404, "unknown_scheme")
    authors = [change["author"] for change in ok(ann.get("/api/changes")) if tag in change["what"]]
    assert authors == [bo.name, ann.name]


def test_an_outsider_learns_nothing_of_a_private_match_or_its_scheme(site):
    ann, bo, outsider = site.players(3)
    cup, wager = f"{ann.name}-cup", f"{ann.name}-wager"
    result(site.club, {ann.name: 2, bo.name: 1}, tags=[cup])
    site.club.save_scheme(cup, [5, 3])
    paths = ["/api/league?", "/stats?", f"/api/league/player?name={bo.name}&"]
    paths += [f"/stats/points?name={bo.name}&"]

    def answers():
        asked = [f"{path}tag={tag}" for path in paths for tag in (cup, wager, "")]
        found = [outsider.get(path) for path in (*asked, "/api/league/schemes", "/api/changes")]
        found.append(outsider.put(f"/api/league/schemes?tag={wager}", json={"points": ["1"]}))
        # The ratings of all time count private matches.
        return [answer.text for answer in found if not str(answer.url).endswith("/stats?tag=")]

    before = answers()
    secret = result(site.club, {ann.name: 1, bo.name: 2}, tags=[cup, wager], private_to=ann.name)
    ok(ann.put(f"/api/league/schemes?tag={wager}", json={"points": ["1"]}))
    assert answers() == before
    assert [row["points"] for row in ok(bo.get(f"/api/league?tag={cup}"))] == [8, 8]
    for person, flags, told in ((bo, "", True), (bo, "&public=1", False), (outsider, "", False)):
        report = person.get(f"/api/report?tag={cup}{flags}").raise_for_status().text
        assert (secret[:8] in report, wager in report) == (told, told)


@sweep
@pytest.mark.parametrize("database", ["db", "pg"])
def test_the_leagues_figures_lead_to_their_matches(serve, request, database):
    site = serve("--limit", "rate=10000", on=request.getfixturevalue(database))
    ann = fill(site)
    for games, filters in (((), ""), ("whist", "&since=2025-03"), (("whist", "points"), "")):
        site.club.save_scheme("spring", [5, 3, 1], game=games)
        page = ann.get(f"/stats?tag=spring{filters}").text
        in_table = figures(SimpleNamespace(text=page.partition('id="ratings"')[0]))
        assert len(in_table) == (0 if len(games) == 2 else 10)
        on_own = figures(ann.get(f"/stats/points?name=Cy&tag=spring{filters}"))
        for link, text in in_table + on_own:
            assert totals(ann.get(link)) == (int(text), 0), link
        (row,) = ok(ann.get(f"/api/league?player=Cy&tag=spring{filters}"))
        assert sum(int(text) for _, text in on_own) == row["matches"]
