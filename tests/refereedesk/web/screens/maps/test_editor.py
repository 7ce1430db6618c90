import json

import pytest
from playwright.sync_api import expect

from campaigns.maps.reading import read_map
from tests.support import axe
from tests.support.browsers import SMALL_PHONE, outside, press, scrolls_sideways
from tests.support.events import SMALL_MAP, post_form
from tests.support.maps import Editor, picture, spot, upload

NAMES = [province["name"] for province in SMALL_MAP["provinces"]]
MARKUP = "<img src=x> & 'Co'"


@pytest.fixture
def editor(served, devices):
    organiser = served.client(served.organiser)
    brought = post_form(organiser, "/organiser/maps/new/from-file", json=SMALL_MAP).json()
    page = devices.organiser(served)
    page.goto(f"{outside(served)}{brought['next']}edit/")
    return Editor(page)


def exported(editor):
    with editor.page.expect_download() as download:
        press(editor.page, "Export")
    return read_map(json.loads(download.value.path().read_bytes()))


def test_checks_follow_each_edit_and_undo_takes_it_back(editor):
    page = editor.page
    editor.tool("Borders")
    editor.click("Redkeep", "Rustmoor")
    expect(editor.checks).to_contain_text("Redkeep cannot be reached")
    press(page, "Export")
    expect(page.locator("#toast")).to_contain_text("Not yet. Redkeep cannot be reached")
    editor.drag("Redkeep", "Stonyford")
    expect(editor.checks).to_have_text("The map is ready to play.")

    editor.tool("Provinces")
    editor.click("Mossdale")
    page.get_by_label("Province’s name").fill(MARKUP)
    page.get_by_role("combobox", name="Homeland").select_option("blue")
    editor.click("Woadfen")
    press(page, "Remove this province")
    assert "Woadfen" not in editor.names()
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    press(page, "Redo")

    editor.tool("Homelands")
    page.get_by_label("Faction’s name").first.fill("Crimson Host")
    page.get_by_label("Colour").first.fill("#123456")
    page.get_by_label("Emblem").first.select_option("anchor")
    made = exported(editor)
    assert made.board().neighbours["redkeep"] == {"ford"}
    assert made.board().homeland("blue") == ["bluehall", "woadfen", "mossdale"]
    assert made.board().capitols["crimson-host"] == "redkeep"
    assert (made.factions[0].colour, made.factions[0].emblem) == ("#123456", "anchor")
    assert MARKUP in editor.names()


def test_bad_files_are_refused_and_the_work_is_kept(editor, devices):
    devices.tolerate("422")
    page, provinces = editor.page, SMALL_MAP["provinces"]
    press(page, "Add a province")
    page.keyboard.insert_text("Newtown")

    def changed(**fields):
        return json.dumps(SMALL_MAP | fields).encode()

    second_capitol = [*provinces[:-1], provinces[-1] | {"home": "red", "capitol": True}]
    for label, content, words in [
        ("Import", changed(borders=[["ford", "moon"]]), "there is no province moon"),
        ("Import", changed(borders=SMALL_MAP["borders"][1:]), "Redkeep cannot be reached"),
        ("Import", changed(provinces=second_capitol), "Capitol: Redkeep and Stonyford"),
        ("Import", b"name,faction", "This is not a map file"),
        ("Choose a picture", picture()[:999], "damaged or cut short"),
        ("Choose a picture", b"%PDF-1.7", "not a PNG, JPEG or WebP"),
    ]:
        upload(page, label, "brought", content)
        expect(page.locator("#upload-refusal")).to_contain_text(words)
    assert editor.names() == [*NAMES, "Newtown"]

    upload(page, "Import", "good.json", changed())
    expect(editor.shape("Newtown")).to_have_count(0)
    press(page, "Undo")
    upload(page, "Choose a picture", "good.jpg", picture("JPEG"))
    expect(page.locator("svg.map image")).to_have_count(1)
    page.reload()
    assert editor.names() == [*NAMES, "Newtown"]


def test_edits_made_while_the_server_is_away_are_saved_when_it_is_back(editor, devices):
    devices.tolerate("ERR_INTERNET_DISCONNECTED")
    page = editor.page
    page.context.set_offline(True)
    page.mouse.click(*spot(page, 0.02, 0.02))
    page.keyboard.insert_text("Farpoint")
    expect(page.locator("#saved")).to_contain_text("Not saved")
    page.context.set_offline(False)
    assert editor.names() == [*NAMES, "Farpoint"]


def test_the_keyboard_links_and_moves_provinces_and_a_phone_has_room(editor):
    page = editor.page
    editor.tool("Borders")
    for name in "Redkeep", "Bluehall":
        editor.shape(name).press("Enter")
    before = exported(editor)
    assert "bluehall" in before.board().neighbours["redkeep"]
    editor.shape("Stonyford").press("Shift+ArrowRight")
    x, y = before.drawing.points["ford"]
    assert exported(editor).drawing.points["ford"] == (x + 10, y)

    page.set_viewport_size(dict(zip(("width", "height"), SMALL_PHONE, strict=True)))
    editor.tool("Homelands")
    assert not scrolls_sideways(page)
    assert axe.faults(page) == []


def test_typing_after_a_click_on_a_province_never_renames_the_map(editor):
    title = editor.page.get_by_label("The map’s name")
    title.fill("The Valley")
    editor.click("Mossdale")
    editor.page.keyboard.insert_text("Northumberland")
    assert "Northumberland" in editor.names()
    editor.tool("Borders")
    title.focus()
    editor.click("Redkeep")
    editor.page.keyboard.insert_text("Stray")
    expect(title).to_have_value("The Valley")


def test_a_value_is_drawn_saved_undone_exported_and_imported(editor):
    page = editor.page
    field, coins = page.get_by_label("Value, in points"), page.locator(".coin")
    editor.click("Stonyford")
    expect(field).to_have_value("1")
    field.fill("")
    field.press_sequentially("123")
    editor.click("Mossdale")
    expect(field).to_have_value("1")
    expect(coins).to_have_text(["12"])
    valued = exported(editor)
    assert valued.board().provinces["ford"].value == 12
    press(page, "Undo")
    expect(coins).to_have_count(0)
    upload(page, "Import", "valued.json", valued.model_dump_json().encode())
    expect(coins).to_have_text(["12"])
    page.reload()
    editor.click("Stonyford")
    expect(field).to_have_value("12")
    field.fill("1")
    assert exported(editor).oldest_format() == 1
