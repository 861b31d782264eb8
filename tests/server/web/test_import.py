from playwright.sync_api import expect

from tests.support.browsing import PHONE, check_page
from tests.support.sweeps import sweep
from tests.support.workbooks import workbook

DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "<b>night.csv"));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


@sweep
def test_dropping_a_sheet_adjusting_it_importing_and_undoing(serve, browse):
    site = serve()
    page = browse(site, site.player(), "/", **PHONE)
    page.get_by_role("link", name="Import a sheet").click()
    expect(page.locator("#game option").first).to_be_attached()
    page.evaluate(DROP, "Date,Eli,<i>Max,Kitty\n3/4/2026,180,250,5\n5/4/2026,310,90,5\n")
    expect(page.locator("#preview")).to_contain_text("Say which, under “Dates”")
    expect(page.locator("#confirm")).to_be_disabled()
    page.get_by_label("Dates").select_option("dmy")
    page.locator("#game").select_option("points")
    page.get_by_label("The game's name").fill("Yatzy")
    page.locator("#cells").select_option("results")
    expect(page.locator("#preview")).to_contain_text("New players: <i>Max, Eli, Kitty.")
    page.locator("#about-columns summary").click()
    page.get_by_label("Kitty").select_option("ignored")
    expect(page.locator("#preview li").first).to_contain_text(
        "1. <i>Max 250, 2. Eli 180Yatzy · 2026-04-03"
    )
    check_page(page)
    assert list(site.club.matches()) == []
    page.get_by_role("button", name="Import 2 matches").click()
    expect(page.locator("#done")).to_contain_text("Imported 2 matches")
    wins = "SELECT player FROM match_results JOIN matches USING (match_id) "
    wins += "WHERE place = 1 ORDER BY played_on"
    assert [row["player"] for row in site.club.sql(wins)] == ["<i>Max", "Eli"]
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Undo it").click()
    expect(page.locator("#past")).to_contain_text("Undone")
    assert site.club.sql(wins) == []


@sweep
def test_choosing_worksheets(site, browse, sheet):
    book = workbook(["Old"], Now=[["Eli", "Max"], [0, 22]], Old=[["Eli", "Max"], [23, 0]])
    page = browse(site, site.player(), "/import")
    expect(page.locator("#game option").first).to_be_attached()
    page.locator("#files").set_input_files(sheet(book, "club.xlsx"))
    expect(page.locator("#preview li")).to_have_count(1)
    page.get_by_label("Old (hidden)").check()
    expect(page.locator("#preview li")).to_have_count(2)
    page.get_by_label("Now").uncheck()
    expect(page.locator("#preview li")).to_contain_text(["1. Max 0, 2. Eli 23"])
