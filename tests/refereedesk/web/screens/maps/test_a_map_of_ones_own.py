"""From an organiser's picture to every screen of an event, and on to a second laptop."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.support import axe
from tests.support.browsers import outside, press
from tests.support.events import Event
from tests.support.maps import (
    GRASS,
    LAKE,
    Editor,
    build_the_valley,
    create_an_event,
    looks_like,
    picture,
    spot,
    upload,
)
from tests.support.waiting import eventually


def shows_the_valley(page, coloured=True):
    """Twelve provinces and their roads, over the picture as the browser has painted it."""
    drawing = page.locator("svg.map").first
    expect(drawing.locator(".province")).to_have_count(12)
    expect(drawing.locator(".crossings .casing")).to_have_count(17)
    drawing.scroll_into_view_if_needed()

    def painted():
        screen = Image.open(BytesIO(page.screenshot())).convert("RGB")
        lake, grass = (screen.getpixel(spot(page, across, 0.06)) for across in (0.06, 0.3))
        if coloured:
            return looks_like(lake, LAKE) and looks_like(grass, GRASS)
        return max(lake) == min(lake) < min(grass) < 230

    eventually(painted, "the picture")


def shows_the_advance(page):
    shows_the_valley(page)
    army = page.locator(".banner[data-army=otters-1]")
    foxhollow = page.locator(".province[data-name=Foxhollow]")
    expect(army).to_have_attribute("data-province", foxhollow.get_attribute("data-province"))
    expect(page.locator(".province[data-control=otters]")).to_have_count(3)
    inner, outer = army.bounding_box(), foxhollow.bounding_box()
    assert outer["x"] < inner["x"] < inner["x"] + inner["width"] < outer["x"] + outer["width"]
    assert outer["y"] < inner["y"] < inner["y"] + inner["height"] < outer["y"] + outer["height"]


def test_a_map_drawn_on_a_picture_is_played_printed_replayed_and_restored(served, server, devices):
    desk = devices.organiser(served)
    editor = Editor.on_picture(desk, served, picture())
    build_the_valley(editor)
    expect(editor.checks).to_have_text("The map is ready to play.")
    assert axe.faults(desk) == []
    war = create_an_event(served, desk)
    ids = {province["name"]: province["id"] for province in war.briefing()["map"]["provinces"]}
    war.do("otters-overlord", "deploy", positions={"otters-1": ids["Elmstead"]})
    war.do("referee", "start")
    wall = devices.seat(war, "war-room", size=(1024, 768))

    phone = devices.seat(war, "otters-1")
    phone.locator("[name=command][value=move]").check()
    shows_the_valley(phone)
    phone.locator(".province[data-name=Foxhollow]").tap()
    press(phone, "Seal", exact=False)
    expect(phone.locator(".receipt")).to_contain_text("ealed for turn 1")
    war.ring()
    shows_the_advance(wall)
    overlord = devices.seat(war, "otters-overlord", has_touch=False)
    press(overlord, "Fit the whole map")
    shows_the_advance(overlord)

    desk.set_viewport_size({"width": 850, "height": 1150})
    desk.goto(outside(served) + war.address("referee", "print/maps/"))
    desk.emulate_media(media="print")
    shows_the_valley(desk, coloured=False)

    backup = war.page("referee", "backup/now").content
    second = devices.organiser(server.site)
    second.goto(f"{outside(server.site)}/organiser/restore/")
    upload(second, "Drop a backup here", "valley.refereedesk", backup)
    second.wait_for_url(f"**{war.address('referee')}")
    restored = Event(server.site, war.id, war.codes)
    second.goto(f"{outside(server.site)}/join/{war.codes['war-room']}")
    shows_the_advance(second)

    restored.ring()
    restored.reveal()
    second.goto(outside(server.site) + war.address("referee", "replay/"))
    press(second, "The next turn")
    shows_the_advance(second)
