"""Reporting, disputing and counting a result, and keeping one through a rewind."""

from playwright.sync_api import expect

from tests.support.browsers import SMALL_PHONE, confirm, press, scrolls_sideways
from tests.support.hands import open_pane, ring, shows_turn


def test_a_last_day_report_is_questioned_disputed_and_counted(served, devices):
    war = served.small_war(format="club", turns=2)
    war.ring(red_1="ford", blue_1="ford")
    red, blue = (devices.seat(war, f"{f}-overlord", size=SMALL_PHONE) for f in ("red", "blue"))
    desk = devices.seat(war, "referee", "battle/")

    open_pane(blue, "battles")
    open_pane(red, "battles").get_by_text("Report a result").click()
    red.locator('[name="scores/red-1"]').fill("40")
    red.locator('[name="scores/blue-1"]').fill("90")
    press(red, "I beat blue 1")
    expect(red.get_by_role("dialog")).to_contain_text("The victor has the lower score: 40 to 90")
    confirm(red)
    expect(blue.get_by_role("button", name="Confirm the result")).to_be_visible()

    ring(desk, 2)
    expect(blue.locator("#clock")).to_contain_text("A result is awaited")
    assert not scrolls_sideways(blue)
    press(blue, "Dispute it")
    confirm(blue)
    expect(desk.get_by_text("It is disputed.")).to_be_visible()
    press(desk, "Count it")
    expect(blue.locator("#results")).to_contain_text("red win")


def test_the_rewind_page_keeps_what_is_ticked(served, devices):
    war = served.small_war(format="club")
    war.ring()
    for reason in "Painted", "Mistaken":
        war.do("referee", "award", faction="red", points=2, reason=reason)
    desk = devices.seat(war, "referee", "correct/")
    desk.get_by_label("To turn").fill("1")
    press(desk, "Rewind…")
    press(desk, "Look at everything")
    confirm(desk)
    desk.get_by_label("Mistaken").uncheck()
    desk.locator('#rewinding [name="reason"]').fill("A slip")
    with desk.expect_navigation():
        press(desk, "Rewind")
    war.ring()
    press(desk.locator("#need-offered"), "Look at everything")
    confirm(desk)
    expect(desk.locator("#offered")).to_contain_text("Mistaken")
    expect(desk.locator("#changes")).to_contain_text("Painted")
    shows_turn(devices.seat(war, "red-overlord"), 2)
