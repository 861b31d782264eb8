import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, act, check_page
from tests.support.forks import play_round
from tests.support.playing import play_on
from tests.support.serving import ok, table
from tests.support.sweeps import sweep

pytestmark = sweep
OPTIONS = {"limit": 999, "rounds": 3, "hand_size": 3}


def played(site, seats, seed=3, **options):
    match = site.club.new(seats, options=OPTIONS | options, seed=seed).id
    play_on(site.club, match)
    return match


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def start_fork(page):
    with page.expect_navigation(url=re.compile(r"/m/\w+$")):
        press(page, "Start")
    return page.url[-32:]


def mistakes_listed(page):
    return page.locator("#mistakes small")


def worst_first(decisions):
    wrong = sorted((one for one in decisions if one.mistake), key=lambda one: -one.cost)
    return [f"Round {one.round}, move {one.move}" for one in wrong]


def test_the_oldest_of_200_matches_is_found_forked_and_compared(site, browse, ann):
    with site.services.matches.store.transaction():
        oldest = played(site, [ann.name, "bot:random"], rounds=2)
        for seed in range(199):
            played(site, [ann.name, "bot:random"], seed, rounds=1, hand_size=2)
    before = ok(ann.get(f"/api/matches/{oldest}/events"))
    page = browse(site, ann, "/", **PHONE)
    for name in ("All my matches", "Oldest"):
        with page.expect_navigation():
            page.get_by_role("link", name=name, exact=True).first.click()
    page.locator(".matches a").last.click()
    page.get_by_role("link", name="Replay", exact=True).click()
    expect(page.locator("#moment")).to_contain_text("Round 1 is dealt")
    page.get_by_label("Round", exact=True).select_option("2")
    expect(page.locator("#moment")).to_contain_text("Round 2 is dealt")
    press(page, "Next")
    expect(page).to_have_url(re.compile(f"{oldest}/replay\\?round=2&move=1"))
    press(page, "Play on from here")
    expect(page.get_by_role("dialog")).to_contain_text("round 2, after move 1")
    check_page(page)
    fork = start_fork(page)

    expect(page.locator("#source")).to_have_text(
        f"An unrated fork of match {oldest[:8]}, round 2, after move 1."
    )
    totals = site.club.score_sheet(oldest)[0].totals
    expect(page.locator("#sheet tfoot td")).to_have_text(list(map(str, totals)))
    while not act(page, site, fork):
        pass
    comparison = page.locator("#comparison")
    expect(comparison).to_contain_text("In the end")
    points = [site.club.score_sheet(one)[-1].points[0] for one in (fork, oldest)]
    expect(comparison.locator("tbody tr").first.locator("td")).to_contain_text(
        list(map(str, points))
    )
    check_page(page)
    assert site.club.audit(fork).ok
    assert ok(ann.get(f"/api/matches/{oldest}/events")) == before

    page.goto(f"/m/{fork}/replay?round=1")
    expect(page.locator("#round option")).to_have_text(["Round 2"])
    expect(comparison).to_contain_text("In the end")
    page.locator("#source a").click()
    expect(page.locator("#moves [aria-current]")).to_contain_text("1. ")
    assert oldest in page.url


def test_friends_play_on_together_but_not_from_a_live_round(site, browse):
    ann, bo = site.players(2)
    match = table([ann, bo], options=OPTIONS, private=True)
    play_round(site.club, match, Random(1))
    page = browse(site, ann, f"/m/{match}/replay?round=2&seat=1")
    expect(page.locator("#unfinished")).to_be_visible()
    expect(page.locator("#fork")).to_be_disabled()
    expect(page.locator("[data-seat='1'] .plate .card")).to_have_count(0)
    page.get_by_label("Round", exact=True).select_option("1")
    press(page, "Play on from here")
    expect(page.get_by_label(f"{bo.name}'s cards")).to_have_value(ann.name)
    page.get_by_label(f"{ann.name}'s cards").select_option(ann.name)
    page.expected = "status of 4"
    press(page, "Start")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(ann.name)
    press(page, "Seat the same players")
    view = ok(bo.get(f"/api/matches/{start_fork(page)}"))
    assert (view["players"], view["private"]) == ([ann.name, bo.name], True)
    expect(browse(site, bo, "/").locator(".matches").first).to_contain_text(f"fork of {match[:8]}")


def test_a_whole_match_is_analysed_marked_and_kept(site, browse):
    ann, bo = site.players(2)
    match = played(site, [ann.name, bo.name])
    page = browse(site, ann, f"/m/{match}/replay", **PHONE)
    press(page, "Find the mistakes")
    expect(page.locator("#verdict")).to_have_text(
        re.compile(f"^{ann.name} made .* in 3 rounds"), timeout=60_000
    )
    review = site.club.review(match, ann.name)
    assert review.mistakes
    assert not review.pending
    for tab in (page, browse(site, bo, f"/m/{match}/replay?seat=0")):
        expect(mistakes_listed(tab)).to_have_text(worst_first(review.mistakes))
        expect(tab.locator("#chart .mark")).to_have_count(len({m.round for m in review.mistakes}))
        expect(tab.locator("#analyse")).to_be_hidden()
    worst = max(review.mistakes, key=lambda one: one.cost)
    page.locator("#mistakes button").first.click()
    expect(page).to_have_url(re.compile(f"round={worst.round}&move={worst.move}$"))
    expect(page.locator("#moment")).to_contain_text("A mistake. Better to play")
    check_page(page)
    press(page, "Try this move again")
    view = site.club.view(start_fork(page))
    assert (view.fork.round, view.fork.move, view.to_act) == (worst.round, worst.move - 1, (0,))


def test_moving_on_while_it_thinks_misfiles_nothing_and_a_reload_goes_on(site, browse):
    ann, bo = site.players(2)
    match = played(site, [ann.name, bo.name])
    page = browse(site, ann, f"/m/{match}/replay?round=3")
    held = []
    page.route("**/analysis?*", lambda route: held.append(route))

    def asks(query):
        return page.expect_request(f"**/analysis?{query}")

    def release():
        while not held:
            page.evaluate("0")  # lets the route be heard of
        held.pop(0).continue_()

    expect(page.locator("#moment")).to_contain_text("Round 3")
    with asks("round=3&seat=0"):
        press(page, "Find the mistakes")
    page.get_by_label("Round", exact=True).select_option("2")
    expect(page.locator("#moment")).to_contain_text("Round 2")
    with asks("round=2&seat=0"):
        release()
    third = worst_first(site.club.analyse(match, ann.name, round=3))
    assert third
    expect(mistakes_listed(page)).to_have_text(third)
    expect(page.locator("#moves b")).to_have_count(0)
    expect(page.locator("#progress")).to_have_js_property("position", 1 / 3)
    page.get_by_label("Whose view").select_option("1")
    expect(page.locator("#mistakes li, #chart .mark")).to_have_count(0)
    expect(page.locator("#analyse")).to_have_text("Find the mistakes")

    page = browse(site, ann, f"/m/{match}/replay")
    expect(page.locator("#verdict")).to_contain_text("in 1 of 3 rounds")
    press(page, "Find the rest")
    expect(page.locator("#verdict")).to_contain_text("in 3 rounds", timeout=60_000)
    expect(mistakes_listed(page)).to_have_text(worst_first(site.club.analyse(match, ann.name)))
    assert site.club.review(match, bo.name).pending == (1, 2, 3)


def test_an_odd_address_leads_to_the_nearest_position(site, browse, ann):
    match = played(site, [ann.name, "bot:random"])
    page = browse(site, ann)
    for asked, found in {
        "move=1.5": "round=1&move=1",
        "round=2.9&move=-3&seat=1": "round=2&seat=1&move=0",
        "round=1e99&move=Infinity&seat=7": "round=3&move=4",
        "round=-1&move=NaN&seat=-1": "round=1&move=0",
        "round=&move=%00&seat=length": "round=1&move=0",
        "round=%ff&round=2&move=<b>&seat=%20": "round=1&move=0",
    }.items():
        page.goto(f"/m/{match}/replay?{asked}")
        expect(page.locator("#record")).to_contain_text("checks out")
        assert (page.url.split("?")[1], page.locator("#toast").inner_text()) == (found, "")


@pytest.mark.parametrize("way", ["hover", "tap", "keys"])
def test_a_chart_shows_its_values(site, browse, ann, way):
    match = played(site, [ann.name, "bot:random"])
    page = browse(site, ann, f"/m/{match}/replay", **PHONE)
    plot, values = page.locator("#chart [role=img]"), page.locator("#chart .values")
    expect(values).to_be_hidden()
    if way == "keys":
        plot.focus()
        expect(values).to_contain_text("After round 3")
        page.keyboard.press("Home")
        page.keyboard.press("ArrowRight")
    else:
        area = page.locator("#chart .u-over")
        getattr(area, way)(position={"x": area.bounding_box()["width"] * 0.4, "y": 60})
    first, second = site.club.score_sheet(match)[0].totals
    expect(values.locator("> *")).to_have_text(
        ["After round 1", f"{ann.name}{first}", f"Bot 1{second}"]
    )
    assert page.url.endswith("round=1&move=0")
    check_page(page)
    page.locator("#slider").hover() if way == "hover" else page.locator("#slider").focus()
    expect(values).to_be_hidden()
