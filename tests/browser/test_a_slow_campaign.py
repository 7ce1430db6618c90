"""A season as its organiser, its players in their own time zones, and a spectator meet it."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.support import axe
from tests.support.browsers import ONE_HAND, confirm, outside, press, scrolls_sideways, settled
from tests.support.hands import open_pane
from tests.support.reaching import offer_times
from tests.support.waiting import eventually

SUNDAYS = {"days": ["sun"], "time": "20:00", "zone": "Europe/Berlin"}
IN_TOKYO = {"timezone_id": "Asia/Tokyo", "locale": "en-GB"}
IN_LONDON = {"timezone_id": "Europe/London", "locale": "en-GB"}
CATCH_COPIES = (
    """document.addEventListener("copy", () => { window.copied = document.activeElement.value; })"""
)


def copied(page, button):
    page.wait_for_load_state()
    page.evaluate(CATCH_COPIES)
    press(page, button)
    return page.evaluate("window.copied")


def is_sound(page):
    return axe.faults(page) + ["It scrolls sideways."] * scrolls_sideways(page) == []


def test_an_organiser_sets_a_schedule_adds_a_channel_and_lets_spectators_watch(served, devices):
    devices.tolerate("422", "404")
    desk = devices.organiser(served, **IN_LONDON)
    desk.goto(f"{outside(served)}/organiser/new/")
    expect(desk.get_by_text("Or ring the bells on set days")).to_be_hidden()
    desk.get_by_text("An online season").click()
    desk.get_by_label("Name", exact=True).fill("The Long Winter")
    desk.get_by_text("Or ring the bells on set days").click()
    for day in "Wednesday", "Sunday":
        desk.get_by_label(day).check()
    press(desk, "Create the event")
    expect(settled(desk).locator("#muster")).to_contain_text(
        "Wednesdays and Sundays at 20:00, Europe/London"
    )

    desk.locator("#muster").get_by_role("link", name="Channels").click()
    settled(desk).get_by_placeholder("https://").fill("http://127.0.0.1/hook")
    press(desk, "Add the channel")
    expect(desk.locator("#toast")).to_contain_text("must start with https")
    desk.get_by_placeholder("https://").fill(served.hooks.url("winter"))
    press(desk, "Add the channel")
    press(desk, "Send a test")
    expect(desk.locator("#channel-1")).to_contain_text("Its last message arrived")
    press(desk, "Make a link")
    watcher = devices.blank(ONE_HAND)
    watcher.goto(copied(desk, "Copy the link"))
    expect(settled(watcher).locator("#clock")).to_contain_text("The armies muster")

    desk.get_by_role("link", name="Map", exact=True).click()
    press(settled(desk), "Reveal, and start turn 1")
    confirm(desk)
    expect(watcher.locator("#clock")).to_contain_text("Turn 1")
    expect(desk.locator(".clock-bell")).to_have_text(re.compile(r"Bell: (Wed|Sun).* 20:00"))
    before = desk.locator(".clock-bell").inner_text()
    press(desk, "Skip a week")
    confirm(desk)
    expect(desk.locator(".clock-bell")).not_to_have_text(before)
    eventually(lambda: "has been moved" in str(served.hooks.texts("winter")), "the channel")
    assert is_sound(watcher)

    desk.get_by_role("link", name="Post this turn by hand").click()
    assert "**The Long Winter has begun.**" in copied(desk, "Copy this turn")
    desk.get_by_role("link", name="Channels").click()
    press(settled(desk), "Take it away")
    confirm(desk)
    expect(watcher.get_by_text("This link no longer works")).to_be_visible()


def test_players_in_two_zones_agree_a_time_and_one_hands_over(served, devices):
    war = served.small_war(format="online", garrisons=[], schedule=SUNDAYS)
    war.do("referee", "name_players", names={"red-1": "Birch", "red-2": "Cedar"})
    war.ring(red_1="ford", blue_1="ford")
    birch = devices.seat(war, "red-1", size=ONE_HAND, **IN_TOKYO)
    rival = devices.seat(war, "blue-1", size=ONE_HAND, **IN_LONDON)
    birch.locator("#next-thing").click()
    expect(birch.locator("#battle-1")).to_be_in_viewport()
    expect(birch.locator(".debts-bell")).to_have_text(re.compile(r"on Mon.* 0[34]:00"))

    day = datetime.now(UTC).date() + timedelta(days=2)
    offer_times(birch, f"{day}T21:00")
    expect(rival.locator("#debts")).to_contain_text("Agree a time to play red 1")
    press(open_pane(rival, "battles"), "That time suits me")
    in_london = datetime.fromisoformat(f"{day}T21:00+09:00").astimezone(ZoneInfo("Europe/London"))
    expect(rival.get_by_text("You play on")).to_contain_text(f"{in_london:%H:%M}")
    assert is_sound(rival)

    open_pane(birch, "more").get_by_role("link", name="calendar and absence").click()
    assert (
        "red 1 in Stonyford"
        in served.http.get(copied(birch, "Copy its address").replace(outside(served), "")).text
    )
    assert is_sound(birch)
    birch.get_by_label("Who stands in").select_option(label="Cedar")
    birch.get_by_label("Until").fill(f"{day}T23:00")
    press(birch, "Hand over")
    expect(rival.locator("#battle-1")).to_contain_text("Cedar, for Birch")
    cedar = devices.seat(war, "red-2", size=ONE_HAND)
    expect(cedar.locator("#debts-of-red-1")).to_contain_text("Play blue 1")
    cedar.get_by_text("You stand in for Birch").click()
    expect(settled(cedar).locator("#debts")).to_contain_text("Play blue 1")
    press(settled(birch), "End the absence")
    expect(cedar.locator(".brand")).to_contain_text("red 2")
