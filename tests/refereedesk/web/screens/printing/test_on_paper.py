"""The print pack as Chromium prints it, and the rules on a small phone."""

import base64
import io
import json
import subprocess

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.axe import faults
from tests.support.browsers import SMALL_PHONE, Devices, scrolls_sideways
from tests.support.events import SMALL_MAP
from tests.support.processes import manage
from tests.support.programs import require

EVERY_OPTION = {
    "capture_under_truce": True,
    "friendly_swaps_pass": True,
    "return_delay": 3,
    "refusal_limit": 2,
    "coup": True,
    "unique_warlords": True,
}
LONG_NAMES = ["W" * 80, "Maximiliana Wolfeschlegelsteinhausenbergerdorff von und zu Liechtenstein"]
CUT_OFF = """[...document.querySelectorAll(".leaf [data-fit]")]
    .filter((b) => b.scrollHeight > b.clientHeight + 1 || b.scrollWidth > b.clientWidth + 1)
    .map((box) => box.textContent)"""


def turn_to(page, event, sheet):
    page.goto(page.url.partition("/c/")[0] + event.address("referee", f"print/{sheet}"))
    page.locator("body[data-fitted]").wait_for()


def printed(page, paper):
    """The text of each page."""
    command = [require("pdftotext"), "-", "-"]
    done = subprocess.run(command, input=page.pdf(format=paper), capture_output=True, check=True)
    return [" ".join(text.split()) for text in done.stdout.decode().split("\f")[:-1]]


@pytest.fixture(scope="module")
def usual(served):
    event = served.create(rules=EVERY_OPTION)
    event.do("referee", "start")
    return event


@pytest.fixture(scope="module")
def desk(chromium, usual):
    """Shared, since signing in costs more than printing most sheets."""
    watched = Devices(chromium)
    yield watched.seat(usual, "referee", "print/")
    assert watched.close() == []


@pytest.mark.parametrize(
    ("sheet", "pages", "last_words"),
    [
        ("badges/", 7, "Nothrog 3"),
        ("maps/", 2, "a castle its Capitol"),
        ("orders/", 1, "Capture and move"),
        ("resources/", 2, "18 of 18"),
        ("tables/", 5, "9"),
        ("guides/", 4, "Every ruling is under"),
        ("warlords/", 1, "Nothrog 3"),
        ("state/", 1, "most home provinces"),
    ],
)
def test_a_sheet_takes_the_same_pages_on_a4_and_letter(desk, usual, sheet, pages, last_words):
    turn_to(desk, usual, sheet)
    for paper in "A4", "Letter":
        texts = printed(desk, paper)
        assert len(texts) == pages
        assert last_words in texts[-1]
        assert "The print pack" not in texts[0]


def test_each_factions_sheet_is_printed_with_its_map(devices, served):
    war = served.small_war(format="club")
    war.do("referee", "look")
    page = devices.seat(war, "referee", "print/views/")
    page.locator("body[data-fitted]").wait_for()
    assert page.locator("war-map[data-ready]").count() == 3
    expect(page.get_by_role("button", name="Print")).to_be_enabled()
    assert ["stonyford" in text.lower() for text in printed(page, "A4")] == [True] * 3


def test_twelve_factions_with_long_names_fit_their_badges_and_one_state_sheet(devices, served):
    map_file = json.loads(manage("make_map", "--factions", 12, "--home", 3).stdout)
    map_file["factions"][0]["name"] = (
        "The Most Serene and Ancient Confederacy of the Northern Isles"
    )
    event = served.create(name="W" * 80, map=map_file)
    names = {seat: LONG_NAMES[number % 2] for number, seat in enumerate(event.codes)}
    event.do("referee", "name_players", names=names)
    event.do("referee", "start")
    page = devices.seat(event, "referee", "print/")
    for sheet in "badges/", "orders/?seat=all", "state/":
        turn_to(page, event, sheet)
        assert page.evaluate(CUT_OFF) == []
    assert len(printed(page, "Letter")) == 1


def test_a_war_too_large_for_one_state_sheet_runs_on_and_loses_nobody(devices, served):
    event = served.create(armies=20)
    names = {seat: f"N{number}x" for number, seat in enumerate(event.briefing()["armies"])}
    event.do("referee", "name_players", names=names)
    event.do("referee", "start")
    page = devices.seat(event, "referee", "print/")
    turn_to(page, event, "state/")
    texts = printed(page, "Letter")
    assert len(texts) > 1
    assert [name for name in names.values() if name not in " ".join(texts)] == []


def test_two_factions_on_a_tall_picture_take_the_usual_pages(devices, served):
    Image.new("RGB", (300, 600), "teal").save(png := io.BytesIO(), "PNG")
    drawing = {
        "width": 700,
        "height": 1400,
        "picture": f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}",
        "points": {p["id"]: [350, 150 + 180 * n] for n, p in enumerate(SMALL_MAP["provinces"])},
    }
    event = served.create(map=SMALL_MAP | {"drawing": drawing}, factions=["red", "blue"])
    page = devices.seat(event, "referee", "print/")
    for sheet, pages in ("maps/", 2), ("state/", 1):
        turn_to(page, event, sheet)
        expect(page.locator(".leaf image").first).to_be_visible()
        assert len(printed(page, "Letter")) == pages


def test_a_link_to_a_ruling_lands_on_it_on_a_small_phone(devices, usual):
    phone = devices.seat(usual, "elves-1", "rules/#M2", size=SMALL_PHONE)
    expect(phone.locator(":target")).to_contain_text("roll a d20")
    expect(phone.locator(":target")).to_be_in_viewport(ratio=1)
    assert (scrolls_sideways(phone), faults(phone)) == (False, [])


def test_a_phone_shows_whole_pages_and_prints_them_at_full_size(devices, usual):
    phone = devices.seat(usual, "referee", "print/guides/?role=warlord", size=SMALL_PHONE)
    phone.locator("body[data-fitted]").wait_for()
    leaf = phone.locator(".leaf")
    assert leaf.bounding_box()["width"] < SMALL_PHONE[0]
    assert faults(phone) == []
    phone.emulate_media(media="print")
    assert leaf.bounding_box()["width"] == pytest.approx(188 / 25.4 * 96, abs=1)


def test_the_margins_stay_white_on_a_printer_that_prints_backgrounds(devices, usual):
    page = devices.seat(usual, "referee", "print/tables/")
    command = [require("pdftoppm"), "-png", "-r", "20", "-singlefile"]
    pdf = page.pdf(print_background=True)
    drawn = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    assert Image.open(io.BytesIO(drawn)).getpixel((2, 2)) == (255, 255, 255)
