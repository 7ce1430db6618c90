"""A player loses their phone, and is still one person."""

from playwright.sync_api import expect

from tests.support import axe
from tests.support.browsers import SMALL_PHONE, confirm, outside, press, settled
from tests.support.events import SMALL_MAP, SMALL_PLACES


def at_the_door(devices, event):
    phone = devices.blank(SMALL_PHONE)
    phone.goto(f"{outside(event.site)}/join/{event.lobby_code}")
    return phone


def test_a_winner_comes_back_on_another_phone_and_a_stranger_gets_nothing(served, devices):
    war = served.create(map=SMALL_MAP, armies=2, turns=3, lobby=True)
    lost = at_the_door(devices, war)
    lost.get_by_label("Your name").fill("Rowan")
    press(lost, "Join")
    war.codes["Rowan"] = lost.locator("#new-code code").inner_text().replace(" ", "")
    war.do("referee", "seat_guest", guest=war.briefing("Rowan")["seat"]["id"], seat="red-1")
    war.reread_codes()
    for faction, places in SMALL_PLACES.items():
        war.do(f"{faction}-overlord", "deploy", positions=places)
    war.do("referee", "start")
    war.fight_at_the_ford()
    lost.get_by_text("Report a result").click()
    with lost.expect_response("**/act"):
        press(lost, "I defeated blue 1")
    war.do("blue-1", "report", army="blue-1", by="red-1")
    expect(lost.get_by_text("You defeated blue 1")).to_be_visible()
    war.ring()

    stranger = at_the_door(devices, war)
    stranger.get_by_label("Your name").fill("Rowan")
    press(stranger, "Join")
    press(stranger, "Yes, on another phone")
    expect(stranger.get_by_text("Show this to a referee")).to_be_visible()
    new = at_the_door(devices, war)
    new.get_by_text("I have been here before").click()
    new.get_by_label("The name that you used").fill("rowan")
    press(new, "Ask a referee to know me")
    assert axe.faults(settled(new)) == []

    desk = devices.seat(war, "referee")
    requests = [each.locator("#waiting h1").inner_text().split()[1] for each in (stranger, new)]
    press(desk.locator(f"#claim-{requests[1]}"), "That is Rowan, red 1")
    expect(new.locator(".masthead")).to_contain_text("red 1")
    expect(lost.get_by_text("no longer opens a seat")).to_be_visible()
    expect(stranger.get_by_text("Show this to a referee")).to_be_visible()
    stranger.goto(outside(served) + war.address("red-1"))
    expect(settled(stranger).get_by_text("Show this to a referee")).to_be_visible()
    press(desk.locator(f"#claim-{requests[0]}"), "Turn it away")
    expect(stranger.get_by_text("no longer opens a seat")).to_be_visible()

    press(desk, "Ring the bell")
    confirm(desk)
    expect(desk.locator("#need-release")).to_be_visible()
    war.reveal()
    expect(new.locator("#awards")).to_contain_text("The Champion Rowan")
    new.get_by_role("link", name="Your record").click()
    expect(new.locator("#players tr", has_text="Rowan")).to_have_count(1)
    expect(new.locator("#own-record dd").nth(1)).to_have_text("1")
