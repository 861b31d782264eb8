"""Score pads for any game, for bids and tricks, and for long names on small screens."""

import secrets

import pytest
from playwright.sync_api import expect

from tests.support.browsing import check_page
from tests.support.pads import (
    SMALL,
    cancel,
    confirm,
    expect_round,
    expect_totals,
    expect_typed,
    fields,
    key,
    press,
    start_pad,
    tap,
    type_in,
    write,
)
from tests.support.sweeps import sweep

FOUR = ["Al", "Bo", "Cy", "Di"]
EIGHT = [
    "Maximiliane",
    "Bartholomew",
    "Anna-Karin Lindqvist",
    "Christoffer",
    "Wilhelmina",
    "Konstantinos",
    "Gudmundur Þór",
    "Alexandrina",
]
BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const broken = [];
  for (let text; (text = texts.nextNode()); ) {
    for (const { 0: word, index } of text.data.matchAll(/\\p{Lu}\\p{Ll}+|\\b\\d{3,6}\\b/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const upright = getComputedStyle(text.parentElement).writingMode === "horizontal-tb";
      const lines = new Set([...range.getClientRects()].map((box) => (upright ? box.y : box.x)));
      if (lines.size > 1) broken.push(word);
    }
  }
  return broken;
}"""


def seat(page, *others):
    page.locator("#count").select_option(str(len(others) + 1))
    for number, name in enumerate(others, 2):
        page.get_by_label(f"Seat {number}").fill(name)


@sweep
def test_a_game_of_the_clubs_own_from_its_name_to_its_leaderboard(ann, open_pad):
    name = f"<i>Golf {secrets.token_hex(2)}"
    page = open_pad("/new?pad")
    page.locator("#game").select_option("points")
    page.get_by_label("Name of the game").fill(name)
    page.get_by_label("Which total wins").select_option("lowest")
    seat(page, "Bo", "Cy")
    check_page(page)
    press(page, "Start the score pad")
    expect(page.locator("h1")).to_have_text(name)
    type_in(page, "Points", [4, 7, None])
    press(page, f"Plus or minus for {ann.name}")
    expect_typed(page, "Points", [-4, 7, ""])
    check_page(page)
    press(page, "Save the round")
    expect(page.get_by_role("dialog")).to_contain_text("Did Cy sit this round out?")
    press(page, "Yes, save it")
    expect(page.locator("#sheet tbody td")).to_have_text(["-4", "7", "\N{EN DASH}"])
    type_in(page, "Points", [1])
    page.get_by_text("Change the match").click()
    page.get_by_label("New player").fill("Di")
    press(page, "Joins the table")
    press(page, "Yes")
    expect_typed(page, "Points", [1, "", "", ""])
    type_in(page, "Points", [1, 2, 3, 5])
    press(page, "Save the round")
    expect_totals(page, -3, 9, 3, 5)
    press(page, "End the match here")
    press(page, "End the match")
    expect(page.locator("#entry h2")).to_have_text("You win")
    page.goto("/")
    expect(page.locator(".matches b").first).to_have_text(name)
    page.goto("/stats")
    page.get_by_text("Filters").click()
    page.get_by_label("Game").select_option(label=name)
    press(page, "Show")
    expect(page.locator("h2")).to_have_text([name])
    expect(page.locator("tbody th")).to_have_text([ann.name, "Cy", "Di", "Bo"])
    check_page(page)


@sweep
def test_a_name_in_use_is_offered_with_its_options(site, ann, open_pad):
    name = f"Golf {secrets.token_hex(2)}"
    start_pad(ann, FOUR, game=f"points:{name}", options={"wins": "lowest"})
    page = open_pad("/new?pad")
    page.locator("#game").select_option("points")
    expect(page.get_by_label("Which total wins")).to_have_value("highest")
    page.get_by_label("Name of the game").fill(name.lower())
    expect(page.get_by_label("Which total wins")).to_have_value("lowest")
    page.locator("#game").select_option(label=name)
    expect(page.get_by_label("Name of the game")).to_be_hidden()
    expect(page.get_by_label("Which total wins")).to_have_value("lowest")
    page.get_by_label("Which total wins").select_option("highest")
    seat(page, "Bo")
    press(page, "Start the score pad")
    expect(page.locator("h1")).to_have_text(name)
    assert site.club.view(page.url.rpartition("/")[2]).options == {"wins": "highest"}
    page.goto("/new")
    expect(page.locator("#game")).to_contain_text("Hearts")
    expect(page.locator("#game [value^=points]")).to_have_count(0)


@sweep
def test_spades_keeps_its_bids_over_a_reload_and_counts_bags(ann, open_pad):
    page = open_pad(start_pad(ann, FOUR, game="spades"))
    type_in(page, "Bid", [3, 2, 4, 2])
    page.reload()
    expect_typed(page, "Bid", [3, 2, 4, 2])
    type_in(page, "Tricks", [4, 1, 5, 3])
    check_page(page)
    press(page, "Save the round")
    expect(page.locator("tfoot tr")).to_have_text(["Total7240", "bags20"])
    page.reload()
    expect_round(page, 2)
    expect_typed(page, "Bid", [""] * 4)
    press(page, "Correct round 1")
    expect_typed(page, "Tricks", [4, 1, 5, 3])
    type_in(page, "Bid", [4])
    press(page, "Make the correction…")
    confirm(page)
    expect_totals(page, 81, 40)
    press(page, "Type points instead")
    type_in(page, "Points", [50, -60])
    press(page, "Save the round")
    press(page, "Save it anyway")
    expect(page.locator("tfoot tr")).to_have_text(["Total131-20"])  # the bags are no longer known


@sweep
def test_oh_hell_asks_about_tricks_that_do_not_add_up(site, ann, open_pad):
    page = open_pad(path := start_pad(ann, FOUR, game="oh-hell"))
    due = site.club.view(path.removeprefix("/m/")).tricks_due
    expect(page.locator("#entry")).to_contain_text(f"This round has {due} trick")
    type_in(page, "Bid", [due, 1, 0, 0])
    type_in(page, "Tricks", [due, 1, 0, 0])
    press(page, "Save the round")
    expect(page.get_by_role("dialog")).to_contain_text("Can that be right?")
    cancel(page)
    type_in(page, "Tricks", [due, 0])
    press(page, "Save the round")
    expect_totals(page, 10 + due, 0, 10, 10)


@sweep
def test_a_team_gives_its_tricks_once_where_there_are_no_bids(ann, open_pad):
    page = open_pad(start_pad(ann, FOUR, game="whist"))
    expect(fields(page, "Tricks")).to_have_count(2)
    type_in(page, "Tricks", [8, 5])
    press(page, "Save the round")
    expect_totals(page, 2, 0)
    press(page, "Correct round 1")
    expect(fields(page, "Tricks")).to_have_count(2)
    expect_typed(page, "Tricks", [8, 5])


@sweep
def test_a_round_that_cannot_be_is_asked_about_when_saved_and_when_corrected(ann, open_pad):
    page, doubt = open_pad(start_pad(ann, FOUR, game="hearts")), "A round of Hearts totals 26 or 78"
    type_in(page, "Points", [1, 2, 3, 200])
    press(page, "Save the round")
    expect(page.get_by_role("dialog")).to_contain_text(doubt)
    check_page(page)
    cancel(page)
    expect_typed(page, "Points", [1, 2, 3, 200])
    type_in(page, "Points", [1, 2, 3, 21])
    press(page, "Save the round")
    press(page, "Save it anyway")
    expect_totals(page, 1, 2, 3, 21)
    expect(page.locator("#reasons")).to_contain_text(doubt)
    expect(page.get_by_label("in doubt")).to_be_visible()
    check_page(page)
    press(page, "Correct round 1")
    type_in(page, "Points", [2])
    press(page, "Make the correction…")
    expect(page.get_by_role("dialog")).to_contain_text(doubt)
    cancel(page)
    type_in(page, "Points", [0])
    press(page, "Make the correction…")
    confirm(page)
    expect_totals(page, 0, 2, 3, 21)
    expect(page.get_by_label("in doubt")).to_have_count(0)


@sweep
def test_the_day_is_the_phones_and_an_unlikely_one_is_asked_about(site, ann, browse):
    page = browse(site, ann, timezone_id="Pacific/Auckland", **SMALL)
    page.clock.set_fixed_time("2026-03-14T20:00:00Z")
    page.goto("/new?pad")
    seat(page, "Bo")
    page.get_by_text("Date, season and privacy").click()
    page.get_by_label("Played on").fill("2062-03-15")
    press(page, "Start the score pad")
    expect(page.get_by_role("dialog")).to_contain_text("Played on 15 March 2062?")
    page.goto("/new?pad")
    seat(page, "Bo")
    press(page, "Start the score pad")
    expect(page.locator("#facts")).to_have_text("2026-03-15")
    page.get_by_text("Change the match").click()
    page.get_by_label("Played on").fill("2016-03-15")
    press(page, "Correct the date")
    expect(page.get_by_role("dialog")).to_contain_text("more than a year ago")
    press(page, "Yes, that day")
    confirm(page)
    expect(page.locator("#facts")).to_have_text("2016-03-15")


@sweep
@pytest.mark.parametrize(("width", "height"), [(320, 568), (360, 640), (1280, 800)])
def test_eight_long_names_stay_whole(ann, open_pad, width, height):
    path = start_pad(ann, EIGHT, "2 3 4 5 6 7 8 A", options={"hand_size": 5})
    page = open_pad(path, viewport={"width": width, "height": height})
    expect(page.locator("#sheet thead th")).to_have_count(9)
    place = key(page, "10").bounding_box()
    tap(page, "10 10 10 10 10 10 10")
    assert key(page, "10").bounding_box() == place
    for shown in (page.locator(".turns"), page.locator(".keys")):
        expect(shown).to_be_in_viewport(ratio=1)
    assert page.locator("#sheet .scroll").evaluate("box => box.scrollWidth - box.clientWidth") == 0
    assert page.evaluate(BROKEN_WORDS) == []
    check_page(page)
    press(page, "Type points instead")
    assert page.evaluate(BROKEN_WORDS) == []
    check_page(page)
    write(ann, path, "end")
    page.goto("/stats?player=Konstantinos&player=Bartholomew")
    expect(page.locator("tbody th")).to_have_count(2)
    assert page.evaluate(BROKEN_WORDS) == []


@sweep
def test_points_for_a_re_entry_are_those_before_it(ann, open_pad):
    page = open_pad(start_pad(ann, FOUR[:3], "2 5 3", "A 2 3", "A 2 3", game="agurk"))
    press(page, "Correct round 3")
    press(page, "Type points instead")
    expect_typed(page, "Points", [14, 0, 0])
    expect(page.locator("#form")).to_contain_text("before any re-entry")


@sweep
def test_the_pad_warns_that_points_lose_the_bags(ann, open_pad):
    path = start_pad(ann, FOUR, game="spades")
    write(ann, path, "reports", bids=[3, 0, 2, 2], tricks=[6, 0, 5, 2])
    page = open_pad(path)
    press(page, "Type points instead")
    type_in(page, "Points", [61, 60])
    press(page, "Save the round")
    expect(page.get_by_role("dialog")).to_contain_text("a round's bags")
    page.keyboard.press("Escape")
    press(page, "Correct round 1")
    press(page, "Type points instead")
    press(page, "Make the correction…")
    expect(page.get_by_role("dialog")).to_contain_text("a round's bags")


@sweep
def test_a_latecomers_advantage_is_shown(ann, open_pad):
    path = start_pad(ann, FOUR[:2], [5, 6], game="points", options={"wins": "lowest"})
    page = open_pad(path)
    page.get_by_text("Change the match").click()
    expect(page.locator("#joining")).to_contain_text("fewer rounds is an advantage")
    write(ann, path, "joiners", name="Cy")
    write(ann, path, "reports", points=[1, 1, 2])
    write(ann, path, "end")
    expect(page.locator("#standings li").first).to_contain_text("Cyplayed 1 of 2 rounds")
    expect(page.locator("#standings")).to_contain_text("fewer rounds is an advantage")
    expect(page.locator("#entry")).to_contain_text("not all played as many rounds")


@sweep
def test_long_names_and_large_totals_can_be_read_on_a_small_phone(ann, open_pad):
    names = ["Wolfeschlegelsteinhausen", "Konstantinopoulos", *(f"{name}s" for name in EIGHT[:6])]
    path = start_pad(ann, names, [1818] * 8, game="points")
    write(ann, path, "end")
    page = open_pad(path)
    expect(page.locator("#sheet.sideways.cut")).to_be_visible()
    page.locator("#sheet .scroll").evaluate("box => box.scrollTo(box.scrollWidth, 0)")
    expect(page.locator("#sheet.sideways:not(.cut)")).to_be_visible()
    assert page.evaluate(BROKEN_WORDS) == []
    for other in (f"/stats?player={names[0]}", f"/stats/player?name={names[1]}"):
        page.goto(other)
        assert page.evaluate(BROKEN_WORDS) == []
        check_page(page)


@sweep
def test_a_teams_heading_shows_both_partners(ann, open_pad):
    names = ["Konstantinopoulos", "Christoffersson", "Maximiliane", "Bartholomew"]
    page = open_pad(start_pad(ann, names, [56, 120], game="spades"))
    shown = page.locator("#sheet thead span")
    expect(shown).to_have_text(["Round", names[0], f"& {names[2]}", names[1], f"& {names[3]}"])
    cut = "s => s.scrollHeight > s.clientHeight || s.scrollWidth > s.clientWidth"
    assert shown.evaluate_all(f"spans => spans.filter({cut}).length") == 0
