"""Choosing a map for an event, and reading how fair it is."""

import json

from playwright.sync_api import expect

from tests.support import axe
from tests.support.browsers import SMALL_PHONE, outside, press, scrolls_sideways
from tests.support.maps import LOPSIDED, upload


def test_an_event_for_two_is_offered_a_map_made_for_them(served, devices):
    page = devices.organiser(served, SMALL_PHONE)
    page.goto(f"{outside(served)}/organiser/new/")
    page.get_by_label("Name", exact=True).fill("A duel")
    page.get_by_label("Nothrog").uncheck()
    expect(page.locator("#offer")).to_contain_text("Use a map made for 5")
    page.get_by_label("How many factions?").select_option("2")
    expect(page.get_by_label("A map made for 2")).to_be_checked()
    expect(page.locator(".province[data-capitol]")).to_have_count(2)
    shown = page.locator("svg.map").get_attribute("aria-label")
    assert not scrolls_sideways(page)
    assert axe.faults(page) == []

    press(page, "Create the event")
    page.wait_for_url("**/c/**")
    page.goto(page.url.partition("/referee/")[0] + "/referee/print/maps/")
    expect(page.locator("svg.map").first).to_have_attribute("aria-label", shown)


def test_a_lopsided_file_is_charted_as_unfair(served, devices):
    page = devices.organiser(served, SMALL_PHONE)
    page.goto(f"{outside(served)}/organiser/maps/")
    assert axe.faults(page) == []
    upload(page, "Upload a map file", "tilted.json", json.dumps(LOPSIDED).encode())
    page.get_by_text("Try other factions or terms").click()
    page.get_by_label("Turns").fill("5")
    page.get_by_label("Campaigns", exact=True).fill("100")
    press(page, "Play")
    expect(page.locator("#report")).to_contain_text("played 100 campaigns of 5 turns")
    expect(page.locator(".verdict")).to_contain_text("Unfair.")
    blue, red = (bar.bounding_box()["width"] for bar in page.locator(".win-chart .bar").all())
    assert red > 1.5 * blue > 0
    assert not scrolls_sideways(page)
    assert axe.faults(page) == []
