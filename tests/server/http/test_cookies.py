from http.cookiejar import CookieJar

import httpx
import pytest
from fastapi import Request, Response
from starlette.datastructures import Headers

from gurka.server.http.cookies import renew_cookies
from gurka.server.settings import Settings
from tests.support.serving import ok
from tests.support.sweeps import sweep


@pytest.fixture
def browser():
    with httpx.Client(cookies=CookieJar(), trust_env=False, timeout=30, verify=False) as client:
        yield client


def sign_in(browser, site, name=None):
    person = site.player(name)
    ok(browser.post(f"{site.url}/api/session", json={"code": person.token}))
    return person


def name_at(browser, site):
    return browser.get(f"{site.url}/api/me").json().get("name")


def only_the_shared_cookie(browser, person):
    browser.cookies.set("gurka", person.token, "127.0.0.1")


@sweep
@pytest.mark.parametrize("from_before", [False, True])
def test_two_servers_on_a_host_keep_their_own_players(site, serve, browser, from_before):
    other = serve()
    if from_before:
        only_the_shared_cookie(browser, first := site.player())
    else:
        first = sign_in(browser, site)
    sign_in(browser, other, "Bo")
    for _ in range(2):
        assert (name_at(browser, site), name_at(browser, other)) == (first.name, "Bo")
        for one in (site, other):
            assert browser.get(f"{one.url}/me").status_code == 200
    ok(browser.delete(f"{site.url}/api/session"))
    assert (name_at(browser, site), name_at(browser, other)) == (None, "Bo")


def test_another_servers_token_in_the_shared_cookie_signs_nobody_out(site, browser):
    person = sign_in(browser, site)
    browser.cookies.set("gurka", "foreign", "127.0.0.1")
    assert name_at(browser, site) == person.name
    ok(browser.delete(f"{site.url}/api/session"))
    assert dict(browser.cookies) == {"gurka": "foreign"}


def test_programs_can_read_and_change_the_shared_cookie(site, browser):
    assert sign_in(browser, site).token == browser.cookies["gurka"]
    only_the_shared_cookie(browser, person := site.player())
    assert name_at(browser, site) == person.name


def test_signing_out_does_not_uncover_an_earlier_player(site, browser):
    browser.cookies.set("gurka_earlier", site.player().token, "127.0.0.1")
    sign_in(browser, site)
    ok(browser.delete(f"{site.url}/api/session"))
    assert not browser.cookies


@pytest.mark.parametrize(
    ("told", "secure"),
    [
        ({"host": "cards.example.org"}, [True] * 2),
        ({"x-forwarded-proto": "https"}, [True] * 2),
        ({}, []),
    ],
)
def test_a_cookie_is_never_renewed_without_secure_behind_a_proxy(told, secure):
    headers = Headers({"host": "gurka:8765", "cookie": "gurka=token"} | told).raw
    request = Request({"type": "http", "scheme": "http", "headers": headers})
    request.state.cookie_in_use = "token"
    renew_cookies(Settings("https://cards.example.org"), request, response := Response())
    assert ["Secure" in cookie for cookie in response.headers.getlist("set-cookie")] == secure
