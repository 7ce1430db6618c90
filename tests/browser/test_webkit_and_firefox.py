"""The heart of an event in the other two engines, over plain HTTP and not on localhost."""

from urllib.parse import urlsplit

import pytest

from tests.support import other_browsers, socks
from tests.support.browsers import outside
from tests.support.events import SMALL_MAP
from tests.support.other_browsers import find
from tests.support.waiting import eventually


@pytest.fixture(scope="module", params=[other_browsers.webkit, other_browsers.firefox])
def browser(request, served, tmp_path_factory):
    with (
        socks.proxy_to(urlsplit(served.url).port) as proxy,
        request.param(tmp_path_factory.mktemp("browser"), proxy.server_address[1]) as opened,
    ):
        yield opened


def sit(browser, event, seat):
    tab = browser.new_tab()
    browser.goto(f"{outside(event.site)}/join/{event.codes[seat]}")
    browser.shows("body[data-live]")
    return tab


def sign_out(browser):
    browser.click("#tab-more")
    browser.click("#links [form=sign-out]")
    browser.click("#confirm [value=yes]")
    browser.wait_for(f"{find('.code-field')} && !{find('#held')}")


def test_a_warlord_seals_an_order(served, browser):
    war = served.small_war()
    sit(browser, war, "red-1")
    assert browser.evaluate("isSecureContext") is False
    browser.click("label:has([value=move])")
    browser.has(".destinations .province")
    browser.click("label:has([value=ford])")
    browser.click("#seal")
    browser.shows(".delivery", "Sealed for turn 1")
    assert war.briefing("red-1")["order"] == {"command": "move", "to": "ford"}
    assert browser.evaluate(f"{find('.too-old')}.offsetHeight") == 0


def test_an_overlord_places_armies(served, browser):
    event = served.create(map=SMALL_MAP, armies=2)
    sit(browser, event, "red-overlord")
    for army, province in ("red-1", "rustmoor"), ("red-2", "redkeep"):
        browser.click(f".province[data-province={province}]")
        browser.has(f".banner[data-army={army}][data-province={province}]")
    placed = {"red-1": "rustmoor", "red-2": "redkeep"}
    eventually(lambda: event.briefing()["positions"] == placed)


def test_the_wall_follows_a_bell(served, browser):
    war = served.small_war()
    sit(browser, war, "war-room")
    war.ring(red_1="ford")
    browser.has(".banner[data-army=red-1][data-province=ford]")


def test_after_signing_out_neither_back_nor_another_tab_shows_the_map(served, browser):
    war = served.small_war()
    journal = sit(browser, war, "referee")
    browser.goto(outside(served) + war.address("referee", "journal/"))
    sit(browser, war, "red-overlord")
    browser.has("war-map .banner")
    at_the_map = browser.evaluate("history.length")
    sign_out(browser)
    browser.evaluate(f"(window.beforeBack = true, history.go({at_the_map} - history.length))")
    browser.wait_for(f"!window.beforeBack && {find('.code-field, .hero [role=alert]')} && true")
    assert browser.evaluate("document.querySelectorAll('war-map').length") == 0
    browser.switch_to(journal)
    browser.shows(".hero", "Take your seat")
