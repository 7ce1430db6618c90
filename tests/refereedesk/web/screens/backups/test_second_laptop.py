"""Backups between real servers, in a real browser."""

import re

from playwright.sync_api import expect

from tests.support.axe import faults
from tests.support.browsers import outside, press, settled
from tests.support.events import Event
from tests.support.waiting import eventually


def download(devices, war):
    desk = devices.seat(war, "referee", "backup/")
    with desk.expect_download() as started:
        desk.get_by_role("link", name="Download a backup now").click()
    return started.value.path()


def upload(devices, site, file):
    page = devices.organiser(site)
    page.get_by_role("link", name="Restore a backup").click()
    page.wait_for_load_state()
    page.get_by_label("Drop a backup here").set_input_files(file)
    return page


def test_a_mid_event_backup_goes_on_from_a_second_laptop(served, server, devices):
    first = served.small_war()
    first.ring()
    # Armies that would swap places roll for it, so the next bell shows whether the dice agree.
    first.ring(red_1="ford")
    first.order("red-1", "move", "woadfen")
    first.order("blue-1", "move", "ford")
    file = download(devices, first)

    upload(devices, server.site, file).wait_for_url(f"**{first.address('referee')}")

    second = Event(server.site, first.id, first.codes)
    clock = second.briefing()["clock"]
    assert clock["paused"]
    assert 0 < clock["paused_seconds"] < 900
    phone = devices.blank()
    phone.goto(outside(server.site))
    phone.get_by_role("textbox").fill(first.codes["blue-1"].lower())
    phone.get_by_role("textbox").press("Enter")
    phone.wait_for_url(f"**{first.address('blue-1')}")
    assert second.briefing("blue-1")["order"] == {"command": "move", "to": "ford"}
    for wall in ("war-room", "battle-room"):
        expect(devices.seat(second, wall).locator("body")).to_contain_text(f":{server.port}")

    rolls = []
    for war in (first, second):
        war.ring()
        rolls.append(re.findall(r"[^<>]*rolled \d+[^<>]*", war.page("referee", "journal/").text))
    assert rolls[0]
    assert rolls[0] == rolls[1]
    assert first.briefing()["positions"] == second.briefing()["positions"]
    eventually(lambda: "backup/kept/" in second.page("referee", "backup/").text, "a bell's backup")


def test_replacing_asks_first_and_open_screens_follow(served, devices):
    war = served.small_war()
    file = download(devices, war)
    war.ring()
    wall = settled(devices.seat(war, "battle-room"))
    expect(wall.locator("main")).to_contain_text(re.compile(r"Turn\s+2"))
    loads = devices.loads[wall]

    page = upload(devices, served, file)
    expect(page.get_by_role("heading", name="This campaign is already here")).to_be_visible()
    page.wait_for_load_state()
    assert (war.turn, faults(page)) == (2, [])
    press(page, "Replace it with the backup")

    expect(wall.locator("main")).to_contain_text(re.compile(r"Turn\s+1\b"))
    assert devices.loads[wall] == loads
    assert "Before a restore" in war.page("referee", "backup/").text
