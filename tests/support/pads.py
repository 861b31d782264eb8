"""Keeping score in the browser."""

from playwright.sync_api import expect

SMALL = {"viewport": {"width": 320, "height": 568}, "has_touch": True}
# A second passes whenever the page looks, so that no two taps are ever a double tap.
UNHURRIED = "{ let now = Date.now(); Date.now = () => (now += 1000); }"


def start_pad(host, seats, *rounds, **table):
    """Its path. A round is its last cards as text, with - for who is out, or else its points."""
    match = host.post("/api/scorepads", json={"seats": seats, **table}).raise_for_status().json()
    path = f"/m/{match['id']}"
    for told in rounds:
        report(host, path, told)
    return path


def report(person, path, told):
    cards = isinstance(told, str) and [None if card == "-" else card for card in told.split()]
    write(person, path, "reports", **{"cards": cards} if cards else {"points": told})


def write(person, path, route, **body):
    person.post(f"/api/matches/{path.removeprefix('/m/')}/{route}", json=body).raise_for_status()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def cancel(page):
    press(page.get_by_role("dialog"), "Cancel")
    expect(page.locator("dialog")).to_have_count(0)  # the page hears of its closing a frame later


def key(page, rank):
    return page.locator(".keys").get_by_role("button", name=rank, exact=True)


def tap(page, ranks):
    for rank in ranks.split():
        key(page, rank).click()


def fields(page, column):
    return page.get_by_label(f"{column} for")


def type_in(page, column, values):
    for number, value in enumerate(values):
        fields(page, column).nth(number).fill("" if value is None else str(value))


def expect_typed(page, column, values):
    for number, value in enumerate(values):
        expect(fields(page, column).nth(number)).to_have_value(str(value))


def pick_round(page, number):
    page.locator("#sheet tbody tr").nth(number - 1).get_by_role("button").first.click()


def confirm(page, yes="Correct it"):
    page.get_by_label("Why? Everyone").fill("a slip")
    press(page, yes)


def expect_totals(page, *totals):
    expect(page.locator("tfoot tr").first.locator("td")).to_have_text(list(map(str, totals)))


def expect_round(page, number):
    expect(page.locator("#entry h2")).to_have_text(f"Round {number}")
