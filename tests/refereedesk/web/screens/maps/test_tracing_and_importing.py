"""From an organiser's picture, or another program's file, to a war."""

import json
import re

from playwright.sync_api import expect

from tests.support import axe
from tests.support import foreign_maps as made
from tests.support.browsers import outside, press
from tests.support.drawn_maps import drawn_map
from tests.support.maps import Editor, create_an_event, picture, spot, upload

SEARCH = 120_000


def stroke(page, *spots):
    page.mouse.move(*spot(page, *spots[0]))
    page.mouse.down()
    for each in spots[1:]:
        page.mouse.move(*spot(page, *each), steps=2)
    page.mouse.up()


def draft(editor):
    editor.saved()
    editor.page.reload()
    return json.loads(editor.page.locator("#editor-start").text_content())["draft"]


def test_a_picture_is_traced_given_homelands_and_played(served, devices):
    drawn, desk = drawn_map(27, count=8, width=1400), devices.organiser(served)
    editor = Editor.on_picture(desk, served, drawn.jpeg)
    at = {name: (x / 1400, y / 1000) for name, (x, y) in drawn.clicks.items()}
    for name in at:
        editor.place(name, *at[name])
    desk.get_by_label("Write the provinces’ names on it").uncheck()
    traced = draft(editor)
    names = {province["id"]: province["name"] for province in traced["provinces"]}
    found = {frozenset(map(names.get, pair)) for pair in traced["borders"]}
    assert found - drawn.corners == drawn.borders
    expect(desk.locator("[data-label]")).to_have_count(0)

    one, other = sorted(min(drawn.borders, key=sorted))
    size = editor.shape(one).bounding_box()
    editor.tool("Mend")
    stroke(desk, at[one], [(a + 9 * b) / 10 for a, b in zip(at[one], at[other], strict=True)])
    editor.saved()
    assert editor.shape(one).bounding_box() != size
    press(desk, "Undo")
    editor.saved()
    assert editor.shape(one).bounding_box() == size

    editor.tool("Homelands")
    desk.get_by_label("Factions", exact=True).fill("2")
    press(desk, "Place the homelands for me")
    expect(desk.locator("#report .verdict")).to_be_visible(timeout=SEARCH)
    expect(editor.checks).to_contain_text("The map is ready to play.")
    assert axe.faults(desk) == []
    war = create_an_event(served, desk)
    war.do("referee", "start")
    wall = devices.seat(war, "war-room")
    assert war.briefing()["turn"] == 1
    expect(wall.locator("svg.map.traced image")).to_have_count(1)
    expect(wall.locator(".province[data-control]")).to_have_count(4)
    assert war.page("referee", "map.png").content.startswith(b"\x89PNG")


def test_a_foreign_file_asks_for_its_names_or_its_picture(served, devices):
    page = devices.organiser(served)
    page.goto(f"{outside(served)}/organiser/maps/")
    far = made.feature([made.ring(6, 40)], name="Isle", row="Isle")
    upload(page, "Upload a map file", "land.geojson", made.collection([*made.squares(), far]))
    page.get_by_role("combobox", name="Provinces").select_option("group_by row")
    assert axe.faults(page) == []
    press(page, "Import the map")
    editor = Editor(page)
    assert editor.names() == ["Row 0", "Row 1", "Row 2", "Isle"]
    expect(page.locator("#notes")).to_contain_text(re.compile("by a crossing: Row . to Isle"))

    upload(page, "Import", "realm.map", made.domination().encode())
    press(page, "Cancel")
    upload(page, "Import", "realm.map", made.domination().encode())
    expect(page.get_by_label("Its picture")).to_be_visible()
    upload(page, "Its picture", "realm.bmp", picture("BMP", (500, 400)))
    press(page, "Import the map")
    expect(page.locator("svg.map.traced .province")).to_have_count(12)
    press(page, "Undo")
    assert len(draft(editor)["provinces"]) == 4


def test_hexes_are_laid_over_a_picture_and_painted_out(served, devices):
    editor = Editor.on_picture(devices.organiser(served), served, picture())
    page = editor.page
    page.get_by_text("A grid of hexes").click()
    page.get_by_label("Hexes across").fill("5")
    press(page, "Lay the grid")
    expect(page.locator("svg.map.traced .province")).to_have_count(15)
    stroke(page, (0.12, 0.23), (0.48, 0.23))
    assert editor.names()[:3] == ["F1", "G1", "A2"]


def test_the_form_for_a_new_event_outlives_a_trip_to_the_editor(served, devices):
    page = devices.organiser(served)
    page.goto(f"{outside(served)}/organiser/new/")
    page.get_by_text("A club campaign").click()
    page.get_by_label("Name", exact=True).fill("Thursday club")
    upload(page, "Upload a file", "mora.json", made.azgaar())
    Editor(page)
    expect(page.get_by_label("Played as")).to_have_value("club")
    press(page, "Done")
    page.get_by_role("link", name="Create an event on it").click()
    expect(page.get_by_label("Name", exact=True)).to_have_value("Thursday club")
    expect(page.locator("[name=format][value=club]")).to_be_checked()
    expect(page.get_by_role("radio", name="Mora")).to_be_checked()


def test_a_pin_stays_with_its_faction_through_a_new_name_a_removal_and_a_reload(served, devices):
    editor = Editor.on_picture(devices.organiser(served), served, picture())
    page, rows = editor.page, editor.page.locator("#factions > *")
    editor.tool("Homelands")
    for _ in range(3):
        page.locator("#add-faction").click()
    rows.nth(1).locator("[name=pin]").check()
    rows.nth(1).locator("[name=name]").fill("Herons")
    rows.first.get_by_role("button").click()
    draft(editor)
    editor.tool("Homelands")
    expect(page.get_by_label("Pin the homeland of Herons")).to_be_checked()
    expect(page.locator("[name=pin]:checked")).to_have_count(1)
