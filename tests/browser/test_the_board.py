"""Ordering on a phone's map, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from campaigns.maps.factions import FACTIONS
from campaigns.maps.reading import bundled_map
from campaigns.teams import fitting
from tests.support import axe
from tests.support.browsers import PHONE, press, settled
from tests.support.hands import open_pane, ring_of

SHORT_PHONE = 320, 568
ARMIES = 20
VIEW = "() => document.querySelector('svg.map').getAttribute('viewBox')"
PAINT_NOTHING = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("svg.map { opacity: 0 } * { box-shadow: none !important }");
  document.adoptedStyleSheets = [sheet];
}"""
"""Painting the map takes most of the time, and no part in a tap."""
RINGS = """() => {
  const map = document.querySelector("svg.map").getBoundingClientRect();
  const rings = [...document.querySelectorAll("[data-target]")].map((ring) => {
    const { x, y, width } = ring.getBoundingClientRect();
    const middle = [x + width / 2, y + width / 2];
    const free = document.elementFromPoint(...middle)?.closest("svg.map") !== null;
    const margins = [x - map.left, y - map.top, map.right - x - width, map.bottom - y - width];
    const usable = free && (Math.min(...margins) >= -1 || ring.matches(".chosen"));
    return [ring.dataset.target, { middle, width, usable }];
  });
  return Object.fromEntries(rings);
}"""


def club(site, factions=None, **fields):
    plain = bundled_map()
    drawn = fitting.fair_map(plain, list(FACTIONS)[:factions], 3) if factions else plain
    two = [faction.id for faction in drawn.factions[:2]]
    war = site.create(format="club", map=drawn.model_dump(mode="json"), factions=two, **fields)
    war.do("referee", "start")
    return war, two[0], drawn.board()


def board_of(devices, war, faction, size):
    phone = devices.seat(war, f"{faction}-overlord", size=size, is_mobile=True)
    phone.locator("war-map[data-ready]").wait_for()
    return phone


def tap(phone, selector):
    box = phone.locator(selector).bounding_box()
    assert min(box["width"], box["height"]) >= 44, selector
    phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def rings_round(phone, near):
    rings = phone.evaluate(RINGS)
    assert near <= rings.keys()
    for province, ring in rings.items():
        assert ring["usable"], province
        assert ring["width"] >= 44, province
        others = (each["middle"] for key, each in rings.items() if key != province)
        assert all(abs(complex(*each) - complex(*ring["middle"])) >= 44 for each in others), (
            province
        )
    return rings


def give_each_command(phone, army, here, near):
    """With no pause between taps."""
    phone.locator(f'.army-chips [data-army="{army}"]').dispatch_event("click")
    view, rings = phone.evaluate(VIEW), rings_round(phone, near)
    for command, to in (
        ("move", max(near)),
        ("capture_move", min(near)),
        ("capture", ""),
        ("stand", ""),
    ):
        tap(phone, f'.army-commands [value="{command}"]')
        if to:
            phone.touchscreen.tap(*rings[to]["middle"])
        assert phone.locator(f'select[data-army="{army}"]').input_value() == f"{command} {to}"
        spot = ring_of(phone, here)
        for _ in range(2):  # A double tap on the army only chooses it.
            phone.touchscreen.tap(*spot)
        rings = phone.evaluate(RINGS)
    tap(phone, "#let-go")
    assert phone.locator(f'select[data-army="{army}"]').input_value() == "stand "
    assert phone.evaluate(VIEW) == view


@pytest.mark.parametrize("size", [SHORT_PHONE, PHONE])
@pytest.mark.parametrize("factions", [None, 4, 12])
def test_from_every_province_each_command_is_drafted_as_meant(served, devices, factions, size):
    war, faction, board = club(served, factions, armies=ARMIES)
    provinces = sorted(board.provinces)
    for first in range(0, len(provinces), ARMIES):
        places = {f"{faction}-{n}": at for n, at in enumerate(provinces[first:][:ARMIES], 1)}
        for army, at in places.items():
            war.do("referee", "set_position", army=army, province=at, reason="Staged")
        for number in range(len(places) + 1, ARMIES + 1):
            war.do("referee", "withdraw", army=f"{faction}-{number}")
        phone = board_of(devices, war, faction, size)
        phone.evaluate(PAINT_NOTHING)
        phone.locator("#put-away").tap()
        for army, at in places.items():
            give_each_command(phone, army, at, set(board.neighbours[at]))
        phone.close()


@pytest.mark.parametrize("size", [SHORT_PHONE, PHONE])
def test_three_armies_are_ordered_and_sealed_in_seven_taps(served, devices, size):
    war, faction, board = club(served)
    phone, meant = board_of(devices, war, faction, size), {}
    view = phone.evaluate(VIEW)
    assert axe.faults(phone) == []
    for own in war.briefing(f"{faction}-overlord")["own"]:
        phone.touchscreen.tap(*ring_of(phone, own["province"]))
        rings = rings_round(phone, set(board.neighbours[own["province"]]))
        assert axe.faults(phone) == []
        meant[own["army"]] = to = max(board.neighbours[own["province"]])
        phone.touchscreen.tap(*rings[to]["middle"])
        phone.wait_for_timeout(400)  # Or a tap on an army that stands there would be a double one.
    tap(phone, "#seal")
    expect(phone.locator("#next-thing")).to_contain_text("All done")
    sealed = {own["army"]: own["order"]["to"] for own in war.briefing(f"{faction}-overlord")["own"]}
    assert (sealed, len(sealed), phone.evaluate(VIEW)) == (meant, 3, view)
    assert phone.evaluate("document.documentElement.scrollHeight <= innerHeight")
    for pane in "orders", "battles", "news", "scores", "more":
        expect(open_pane(phone, pane)).to_be_visible()
        expect(phone.locator("#clock")).to_be_in_viewport()
        assert axe.faults(phone) == [], pane


def test_the_same_by_keyboard_and_a_draft_outlasts_a_reload(served, devices):
    war, faction, _ = club(served)
    phone = board_of(devices, war, faction, SHORT_PHONE)
    phone.on("dialog", lambda leaving: leaving.accept())

    def tab_to(selector):
        for _ in range(40):
            if phone.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
                return
            phone.keyboard.press("Tab")
        raise AssertionError(f"The keyboard does not reach {selector}")

    tab_to("#tab-orders")
    phone.keyboard.press("Enter")
    for number in 1, 2, 3:
        tab_to(f'select[data-army="{faction}-{number}"]')
        for _ in range(2):
            phone.keyboard.press("ArrowDown")
    phone.reload()
    expect(settled(phone).locator("#seal")).to_have_text("Seal 3 orders")
    tab_to("#seal")
    phone.keyboard.press("Enter")
    expect(phone.locator("#next-thing")).to_contain_text("All done")
    own = war.briefing(f"{faction}-overlord")["own"]
    assert [each["order"]["command"] for each in own] == ["capture"] * 3


def test_a_refusal_names_a_label_keeps_off_its_button_and_goes_when_mended(served, devices):
    devices.tolerate("422")
    desk = devices.seat(club(served)[0], "referee", "settings/", SHORT_PHONE)
    press(desk, "Save the schedule")
    toast = desk.locator("#toast")
    expect(toast).to_contain_text("needs at least 1")
    assert "schedule." not in toast.inner_text()
    said, button = toast.bounding_box(), desk.get_by_text("Save the schedule").bounding_box()
    assert said["y"] + said["height"] < button["y"] or button["y"] + button["height"] < said["y"]
    desk.locator("#schedule label.chip").first.click()
    expect(toast).to_be_empty()


def test_signing_out_is_one_tap_and_one_question(served, devices):
    phone = devices.seat(served.small_war(), "red-1")
    press(phone, "Sign out")
    press(phone.get_by_role("dialog"), "Yes")
    expect(phone.get_by_role("heading", name="Take your seat")).to_be_visible()
    expect(phone.locator("#held")).to_have_count(0)


def test_a_tap_takes_the_flag_under_it_and_a_change_is_never_called_done(served, devices):
    war, faction, _ = club(served)
    armies = [own["army"] for own in war.briefing(f"{faction}-overlord")["own"]]
    home = war.briefing(f"{faction}-overlord")["own"][0]["province"]
    war.do("referee", "set_position", army=armies[2], province=home, reason="A test")
    war.do("referee", "set_heraldry", heraldry={faction: {"name": "Moonwood Riders"}})
    phone = board_of(devices, war, faction, SHORT_PHONE)
    expect(phone.locator(".army-chips b > :last-child").last).to_be_in_viewport(ratio=1)
    press(phone, "Put away")
    flag = phone.locator(f'.banners [data-army="{armies[2]}"]').bounding_box()
    phone.touchscreen.tap(flag["x"] + flag["width"] / 2, flag["y"] + flag["height"] / 2)
    expect(phone.locator("#one-army b")).to_contain_text("Riders 3")
    press(phone, "Close")
    for army in armies:
        war.send(f"{faction}-overlord", "order", army=army, turn=1, command="stand")
    banner = phone.locator("#next-thing")
    expect(banner).to_contain_text("All done until", use_inner_text=True)
    for army in armies[:2]:
        phone.locator(f'.army-chips [data-army="{army}"]').click()
        phone.locator('.army-commands [value="capture"]').click()
    expect(banner).to_have_text("Your change is not sealed yet", use_inner_text=True)
    press(phone, "Discard")
    expect(phone.get_by_role("dialog")).to_contain_text("Discard 2 orders")
