"""Nothing serious for axe-core, and nothing that does not fit."""

import pytest
from playwright.sync_api import expect
from shapely import box

from tests.support import axe, scenes
from tests.support.browsers import (
    LAPTOP,
    ONE_HAND,
    PROJECTOR,
    SMALL_PHONE,
    outside,
    scrolls_sideways,
    settled,
    without_maps,
)
from tests.support.surface import pages_of

DESK_PAGES = [page for page in pages_of("referee") if page.endswith("/") or not page]
FRONT_PAGES = ["", "?code", "venue/", "practice/"]
ORGANISER_PAGES = ["new/", "maps/", "maps/accordlands/", "restore/"]
LETTERS = "#map [data-label] text"
BELOW_THE_BASELINE = 0.24
"""Of a line's box. Small capitals leave it empty."""


@pytest.fixture(scope="module")
def mid_game(served):
    return scenes.mid_game(served)


def trouble(page, address=None):
    if address:
        page.goto(address)
    found = axe.faults(settled(page)) + ["It scrolls sideways."] * scrolls_sideways(page)
    return [f"{page.url}: {each}" for each in found]


def boxes(page, selector, unused=0.0):
    rectangles = page.locator(selector).evaluate_all(
        "all => all.map((each) => each.getBoundingClientRect().toJSON())"
    )
    return [
        box(r["left"], r["top"], r["right"], r["bottom"] - unused * r["height"]) for r in rectangles
    ]


def test_the_referees_pages(mid_game, devices):
    desk = without_maps(devices.seat(mid_game, "referee"))
    entry = mid_game.briefing()["changes"][0]["entry"]
    found = []
    for page in [*DESK_PAGES, f"undo/{entry}/"]:
        desk.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
        found += trouble(desk, outside(mid_game.site) + mid_game.address("referee", page))
        desk.set_viewport_size({"width": ONE_HAND[0], "height": ONE_HAND[1]})
        if scrolls_sideways(desk) and not page.startswith("print/"):
            found.append(f"{page} scrolls sideways on a phone.")
    assert found == []


def test_the_organisers_pages(mid_game, devices):
    page = devices.organiser(mid_game.site)
    paths = FRONT_PAGES + [f"organiser/{each}" for each in ORGANISER_PAGES]
    assert [f for path in paths for f in trouble(page, f"{outside(mid_game.site)}/{path}")] == []


@pytest.mark.parametrize("scene", [scenes.mustering, scenes.awaiting_an_answer, scenes.finished])
def test_the_phones_and_the_walls(served, devices, scene):
    event, found = scene(served), []
    for seat in "dwarves-overlord", "dwarves-messenger", "dwarves-1", "war-room", "battle-room":
        page = devices.seat(event, seat, size=PROJECTOR if "room" in seat else SMALL_PHONE)
        found += trouble(page)
        page.close()
    assert found == []


def test_the_order_form(mid_game, devices):
    phone = devices.seat(mid_game, "elves-2", size=SMALL_PHONE)
    phone.locator("label.command", has_text="then march").click()
    expect(phone.locator("war-map")).to_have_attribute("data-ready", "")
    assert trouble(phone) == []
    assert trouble(phone, phone.url + "orders/") == []


@pytest.mark.parametrize("size", [(1024, 768), PROJECTOR])
def test_the_war_room_fits_and_no_banner_covers_another_or_a_name(mid_game, devices, size):
    wall = devices.seat(mid_game, "war-room", size=size)
    expect(wall.locator('.banner[data-province="sarakia"]')).to_have_count(6)
    banners, names = boxes(wall, "#map .banner"), boxes(wall, LETTERS, BELOW_THE_BASELINE)
    assert len(names) >= 43
    for banner in banners:
        assert [other for other in banners + names if banner.intersects(other)] == [banner]
    assert wall.evaluate("document.documentElement.scrollHeight <= innerHeight")
