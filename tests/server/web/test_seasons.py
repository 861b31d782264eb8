from playwright.sync_api import expect

from tests.support.browsing import PHONE, check_page
from tests.support.pads import press
from tests.support.seasons import result
from tests.support.sweeps import sweep

LONG = "<b>" + "W" * 37


@sweep
def test_a_member_saves_a_scheme_and_then_a_report(site, browse, ann, tmp_path):
    tag = f"{ann.name} <i>&/"
    for day in range(1, 6):
        result(site.club, {ann.name: day % 2 * 2, LONG: 1}, f"2026-01-0{day}", [tag])
    page = browse(site, ann, "/stats", **PHONE)
    page.expected = "422"
    page.get_by_role("link", name=tag).click()
    page.get_by_text("Choose a scheme").click()
    page.get_by_label("Points by place").fill("5, x")
    press(page, "Save the scheme")
    expect(page.get_by_role("alert").filter(has_text="'x' is not a number")).to_be_visible()
    page.get_by_label("Points by place").fill("5, 3")
    page.get_by_label("Other points").fill("2 = 2,5; 1")
    page.get_by_label("Best results").fill("4")
    with page.expect_navigation():
        press(page, "Save the scheme")
    expect(page.locator("#league b")).to_have_text(["8.5", "7"])
    page.get_by_text("Change the scheme").click()
    expect(page.get_by_label("Other points")).to_have_value("2 = 2.5, 1")
    check_page(page)

    with page.expect_download() as saving:
        page.get_by_role("link", name="Save a report").click()
    saving.value.save_as(file := tmp_path / "report.html")
    assert saving.value.url.endswith("public=1")
    page.get_by_role("link", name="8.5", exact=True).click()
    expect(page.locator("#results s")).to_have_count(1)
    check_page(page)
    page.get_by_role("link", name="the league").click()
    page.get_by_text("Change the scheme").click()
    press(page, "Remove it")
    press(page, "Remove")
    expect(page.get_by_text("Choose a scheme")).to_be_visible()

    for scheme in ("light", "dark"):
        report, loaded = browse(site, color_scheme=scheme, offline=True, **PHONE), []
        report.on("request", loaded.append)
        report.goto(file.as_uri())
        expect(report.locator("#league tbody th")).to_have_text([ann.name, LONG])
        (last := report.locator(".race .spot").last).tap()
        expect(last.locator(".card")).to_be_visible()
        expect(last.locator(".card")).to_contain_text("8.5")
        check_page(report)
        assert [request.url for request in loaded] == [file.as_uri()]
    assert site.club.audit_book(against=file.read_text("utf-8")).ok
