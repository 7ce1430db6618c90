"""Signing in and out, sleep, outages and old browsers. What Chromium never lacks is simulated."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE, confirm, outside, press, settled
from tests.support.events import SMALL_MAP
from tests.support.hands import shows_turn
from tests.support.processes import ROOT
from tests.support.waiting import eventually

WAKE_LOCK = """window.locks = [];
navigator.wakeLock = { request: async () => locks[locks.push({ released: false }) - 1] };"""
KEEP_AUDIO = """window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; }
};"""


def join(page, event, seat):
    page.goto(f"{outside(event.site)}/join/{event.codes[seat]}")
    return settled(page)


def lacking(page, feature):
    """Makes the stylesheet's test of the feature fail."""

    def rewrite(route):
        css = (ROOT / "static/css/old-browsers.css").read_text()
        route.fulfill(body=css.replace(feature, "selector(:unknown)"), content_type="text/css")

    page.route("**/old-browsers.css", rewrite)
    return page


def test_a_mistyped_code_stays_to_be_corrected(served, devices):
    devices.tolerate("401")
    phone = devices.blank(PHONE)
    phone.goto(outside(served))
    phone.get_by_label("Your code").fill('AB"><CD')
    press(phone, "Enter")
    expect(phone.locator(".bad")).to_be_visible()
    expect(phone.get_by_label("Your code")).to_have_value('AB"><CD')


def test_signing_out_from_a_seat_closes_the_pages_in_other_tabs(served, devices):
    war = served.small_war()
    desk = join(devices.organiser(served), war, "referee")
    others = {page: desk.context.new_page() for page in ("", "journal/", "print/badges/")}
    for page, other in others.items():
        assert other.goto(outside(served) + war.address("referee", page)).ok
    press(desk, "Sign out")
    confirm(desk)
    for other in others.values():
        expect(other.get_by_role("heading", name="Take your seat")).to_be_visible()


def test_a_lost_socket_is_dialled_again_only_once_the_product_answers(served, devices):
    devices.tolerate("ERR_FAILED", "502", "503")
    war, phone, sockets, dialled_by_then = served.small_war(), devices.blank(PHONE), [], []

    def health(route):
        dialled_by_then.append(len(sockets))
        if len(dialled_by_then) == 1:
            route.abort()
        else:
            route.fulfill(status=502 if len(dialled_by_then) == 2 else 503)

    phone.route("**/health", health)
    phone.route_web_socket("**/ws/**", lambda each: sockets.append(each.connect_to_server()))
    join(phone, war, "red-1")
    sockets[0].close()
    war.ring()
    shows_turn(phone, 2)
    assert dialled_by_then == [1, 1, 1]


def test_a_wall_takes_its_wake_lock_and_its_sound_again_after_sleeping(served, devices):
    hall = devices.blank()
    hall.add_init_script(WAKE_LOCK + KEEP_AUDIO)
    join(hall, served.small_war(), "battle-room")
    eventually(lambda: hall.evaluate("locks.length") == 1)
    press(hall, "Tap for the chime")
    expect(hall.locator("#sound")).to_be_hidden()
    hall.evaluate("locks[0].released = true; audio.suspend()")
    expect(hall.locator("#sound")).to_be_visible()
    hall.locator("#wall-clock").click()
    expect(hall.locator("#sound")).to_be_hidden()
    assert hall.evaluate("[locks.length, audio.state]") == [2, "running"]


def test_armies_are_placed_without_request_submit(served, devices):
    event, phone = served.create(map=SMALL_MAP, armies=2), devices.blank(PHONE)
    phone.add_init_script("delete HTMLFormElement.prototype.requestSubmit")
    join(phone, event, "red-overlord").locator(".province[data-province=rustmoor]").tap()
    expect(phone.locator("#toast")).to_contain_text("saved")
    assert event.briefing()["positions"] == {"red-1": "rustmoor"}


@pytest.mark.parametrize(
    ("feature", "notice", "on_a_seat"),
    [("selector(:has(a))", "play on paper", True), ("selector(&)", "old for table games", False)],
)
def test_an_old_browser_is_told_so(served, devices, feature, notice, on_a_seat):
    old, new = lacking(devices.blank(PHONE), feature), devices.blank(PHONE)
    for phone in old, new:
        phone.goto(f"{outside(served)}/venue/")
        expect(phone.get_by_text(notice)).to_be_visible(visible=phone is old)
    join(old, served.small_war(), "red-1")
    expect(old.get_by_text(notice)).to_be_visible(visible=on_a_seat)
    old.goto(f"{outside(served)}/practice/")
    old.locator("[value=tablet]").first.click()
    old.locator(".game").wait_for()
    expect(old.get_by_text(notice)).to_be_visible()
