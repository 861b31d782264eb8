import html
import re
from contextlib import closing
from random import Random

import pytest
from playwright.sync_api import expect

from gurka.club import Club
from gurka.service.insights.split import Split
from gurka.wiring import open_services
from tests.service.insights import from_the_log
from tests.support.browsing import PHONE, check_page
from tests.support.evenings import KINDS, hold_evening, slow_engine
from tests.support.playing import play_on
from tests.support.serving import Site, ok, table
from tests.support.sweeps import sweep

pytestmark = sweep


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder, rng = tmp_path_factory.mktemp("club"), Random(3)
    with closing(open_services(folder / "gurka.db", slow_engine(rng))) as services:
        for kind in [*KINDS, *["oh-hell"] * 12, "spades", "marafone"]:
            hold_evening(services, Club(services), kind, rng)
    with closing(Site(folder / "gurka.db", folder / "log")) as served:
        yield served
    assert served.log.read_text() == ""


def test_an_insight_is_found_and_read_on_a_phone(site, browse):
    page = browse(site, site.player(), "/stats/player?name=Ann&game=oh-hell", **PHONE)
    check_page(page)
    page.locator(".tiles div", has_text="Bids made").get_by_role("link").tap()
    expect(page.locator("#insight h2")).to_contain_text("Bids made, by bid")
    check_page(page)
    rows = site.club.insights("bids-made", by="bid", player="Ann", game="oh-hell")
    first = page.locator(".insight li").first
    expect(first).to_contain_text(f"Bid 0 {rows[0].value:.0%}")
    expect(first).to_contain_text(f"{rows[0].samples} bids")
    expect(first).to_contain_text(f"{rows[0].low:.0%} to {rows[0].high:.0%}")
    page.get_by_label("Split by").select_option("month")
    page.locator("#question button").tap()
    expect(page.locator("#trend canvas")).to_be_visible()
    check_page(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as CSV").tap()
    assert "oh-hell,bids-made,month,2025-01" in download.value.path().read_text("utf-8")
    page.get_by_role("link", name="Who gets the cards").tap()
    expect(page.locator(".fairness").first).to_contain_text("Fair:")
    check_page(page)


@pytest.mark.parametrize("name", ["Ann", ""])
@pytest.mark.parametrize(
    ("game", "measure"), [("oh-hell", "bids-made"), ("spades", "points"), ("marafone", "wins")]
)
def test_each_row_leads_to_just_the_matches_behind_it(site, game, measure, name):
    reader, matches = site.player(), from_the_log.read_matches(site.club)
    for by in Split:
        if measure == "wins" and by in ("trump", "bid"):
            continue
        # The archive cannot tell a bot's bid or seat from a person's, unless it is given a name.
        asked = {"game": game, "measure": measure, "by": by, "bots": 1}
        page = reader.get("/stats/insights", params=asked | {"name": name}).text
        links = re.findall(r'<li(?: class="whole-row")?><a href="(/archive[^"]*)"', page)
        rows = ok(reader.get("/api/insights", params=asked | ({"player": name} if name else {})))
        right = from_the_log.insight(matches, measure, by, name, set(), bots=True)
        assert len(links) == (len(rows) and len(rows) + (by != "nothing"))
        for row, link in zip(rows, links, strict=False):
            listed = re.findall(r'<a href="/m/([^"]+)"', reader.get(html.unescape(link)).text)
            assert set(listed) == right[game, row["group"]][2], link


def test_a_wrong_question_keeps_the_form(site):
    answer = site.player().get("/stats/insights?measure=wins&by=trump")
    assert answer.status_code == 422
    assert "goes by the match" in answer.text
    assert 'id="question"' in answer.text


def test_a_private_match_is_only_in_the_insights_of_those_who_may_see_it(site):
    host, outsider = site.players(2)
    asked = {"game": "cucumber", "options": {"limit": 3}, "private": True}
    play_on(site.club, table([host], "bot:random", **asked))
    for path in ("insights?measure=points&running=1", "stats/cards?running=1", "stats/highlights?"):
        assert ok(host.get(f"/api/{path}&player={host.name}"))
        assert ok(outsider.get(f"/api/{path}&player={host.name}")) == []
    assert f"{host.name} at Cucumber" in host.get(f"/stats/insights?player={host.name}").text
