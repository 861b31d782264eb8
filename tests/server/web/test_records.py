import re
import secrets
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browsing import PHONE, check_page
from tests.support.playing import play_on, scored
from tests.support.sweeps import sweep

TALL = {"width": 1280, "height": 1400}


@sweep
def test_stepping_through_a_replay(site, browse):
    person = site.player()
    match = site.club.new(
        [person.name, "bot:random", "bot:random"], options={"rounds": 2, "limit": 99}, seed=2
    ).id
    play_on(site.club, match)
    page = browse(site, person, f"/m/{match}/replay", **PHONE)
    expect(page.locator("#record")).to_contain_text("Every deal, move and point checks out")
    expect(page.locator(".plate .card")).to_have_count(18)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".choices li")).to_have_count(6)
    page.get_by_label("Whose view").select_option("1")
    expect(page.locator(".plate .card")).to_have_count(6)
    page.get_by_label("Move", exact=True).fill("15")
    page.get_by_role("button", name="Next", exact=True).click()
    expect(page).to_have_url(re.compile("round=2&seat=1&move=0"))
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page).to_have_url(re.compile("move=[1-9]"))
    page.goto(f"/m/{match}/replay?round=2&move=4")
    expect(page.locator("#moves [aria-current]")).to_contain_text("4. ")
    page.locator("#sheet button").first.click()
    expect(page.locator("#moment")).to_contain_text("Rule “last-card”")
    expect(page).to_have_url(re.compile("round=1&move=15"))
    expect(page.locator("#chart canvas")).to_be_visible()
    page.get_by_role("button", name="Find the mistakes").click()
    expect(page.locator("#verdict")).to_contain_text("in 2 rounds", timeout=60_000)
    page.locator("#moves button").nth(1).click()
    expect(page.locator(".choices")).to_contain_text("best")
    check_page(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").click()
    assert match in Path(download.value.path()).read_text()


@sweep
def test_keeping_score_and_correcting_it_in_sight_of_the_table(site, browse):
    ann, bo = site.players(2)
    page = browse(site, ann, "/new?pad", **PHONE)
    page.locator("#count").select_option("3")
    page.get_by_label("Seat 2").fill(bo.name)
    page.get_by_label("Seat 3").fill("Cy")
    page.get_by_role("button", name="Start the score pad").click()

    def tap(tab, *ranks):
        for rank in ranks:
            tab.locator(".keys").get_by_role("button", name=rank, exact=True).click()

    tap(page, "6", "6", "J")
    expect(page.locator("tfoot td")).to_have_text(["0", "0", "5"])
    check_page(page)
    other = browse(site, bo, page.url)
    other.get_by_role("button", name="Correct round 1").click()
    tap(other, "6", "9", "J")
    expect(other.get_by_role("dialog")).to_contain_text("0 → 3")
    check_page(other)
    other.get_by_label("Why? Everyone").fill("I had the nine")
    other.get_by_role("button", name="Correct it").click()
    expect(page.locator("tfoot td")).to_have_text(["0", "3", "5"])
    expect(page.locator("#record")).to_contain_text(re.compile(f"{bo.name} on .*I had the nine"))
    page.get_by_text("Change the match").click()
    page.get_by_role("button", name="Void the match").click()
    page.get_by_label("Why? Everyone").fill("only practice")
    page.get_by_role("button", name="Yes").click()
    expect(other.locator("#entry")).to_contain_text("This match is void")


@sweep
def test_the_leaderboard_a_players_page_and_head_to_head(site, browse):
    ann, odd = site.player(), site.player("<b>\"Ö/'&" + secrets.token_hex(12))
    season = f"Spring {secrets.token_hex(2)}"
    for tags in ([season], [season], []):
        scored(site.club, [0, 30], seats=[ann.name, odd.name], tags=tags)
    page = browse(site, ann, "/stats", **PHONE)
    page.get_by_role("link", name=season).click()
    expect(page.locator("tbody th")).to_have_text([ann.name, odd.name])
    expect(page.locator(".mine td").nth(2)).to_have_text("2")
    top = site.club.stats(tag=season)[0]
    figures = f"{top.cautious_rating:.1f}? {top.rating:.1f} ±{top.uncertainty:.1f}"
    expect(page.locator(".mine td").nth(1)).to_have_text(figures)
    page.get_by_text("Filters").click()
    page.get_by_role("button", name="Show").click()
    expect(page).to_have_url(re.compile("origin=played"))
    check_page(page)
    page.get_by_role("link", name=odd.name).click()
    expect(page.locator("canvas")).to_have_count(2)
    check_page(page)
    page.get_by_role("button", name="Compare").click()
    expect(page.locator(".tiles dd").nth(2)).to_have_text("2")  # still within the season
    check_page(page)
    page.goto("/me")
    page.get_by_role("button", name="Add a device").click()
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    check_page(page)


@sweep
def test_a_long_match_opens_at_its_end_and_earlier_rounds_can_be_asked_for(site, browse):
    match = site.club.new(["bot:random"] * 4, options={"limit": 10**6, "rounds": 230}).id
    page = browse(site, site.player(), f"/m/{match}")
    rounds = page.locator("#sheet tbody th")
    expect(rounds).to_have_count(100)
    for first, count in ((131, 200), (31, 230)):
        page.get_by_role("button", name=f"Before round {first}").click()
        expect(rounds).to_have_count(count)
    expect(page.get_by_role("button", name="Before round")).to_have_count(0)
    page.goto(f"/m/{match}/replay?round=200")
    expect(rounds).to_have_count(230)
    expect(page.locator("#moment")).to_contain_text("Round 200 is dealt")
    page.get_by_role("button", name="Audit the whole match").click()
    expect(page.locator("#record")).to_contain_text("checks out", timeout=60_000)


@sweep
def test_the_replays_score_sheet_follows_the_round(site, browse):
    options = {"limit": 10**6, "rounds": 620, "hand_size": 2}
    match = site.club.new(["bot:random"] * 2, options=options).id
    page = browse(site, site.player(), f"/m/{match}/replay", viewport=TALL)
    rounds = page.locator("#sheet tbody th")
    for number, first, total in ((1, 1, "After 500"), (600, 121, "Total"), (7, 1, "After 500")):
        page.locator("#round").select_option(str(number))
        expect(rounds.first).to_have_text(str(first))
        expect(rounds).to_have_count(500)
        expect(rounds.nth(number - first)).to_be_in_viewport()
        expect(page.locator("#sheet tfoot th").first).to_have_text(total)
        expect(page.locator("#chart canvas")).to_have_count(1)


@sweep
def test_the_sheet_keeps_its_names_and_long_totals_in_sight(site, browse):
    match = site.club.new(["bot:random"] * 4, options={"limit": 10**6, "rounds": 30}).id
    page = browse(site, site.player(), viewport=TALL)

    def inflated(route):
        rows = [row | {"totals": [30556] * 4} for row in route.fetch().json()]
        route.fulfill(json=rows)

    page.route("**/sheet?*", inflated)
    page.goto(f"/m/{match}")
    expect(page.locator("#sheet tfoot td").last).to_have_text("30556")
    expect(page.locator("#sheet thead th").first).to_be_in_viewport()
    assert page.locator("#sheet .scroll").evaluate("box => box.scrollWidth - box.clientWidth") == 0
