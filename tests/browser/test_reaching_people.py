"""Players who never meet: their draft, the time of their game, and a call for a judge."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.test_a_slow_campaign import SUNDAYS, is_sound
from tests.support.browsers import SMALL_PHONE, press
from tests.support.events import SMALL_MAP
from tests.support.reaching import (
    accept_time,
    call_judge,
    offer_times,
    pick,
    sign_up,
    start_draft,
    type_times,
)

ZONES = {"red-1": "Australia/Brisbane", "blue-1": "America/Phoenix", "red-2": "Asia/Tokyo"}


def test_captains_pick_in_snake_order_and_the_desk_picks_for_a_late_one(served, devices):
    event = served.create(format="online", lobby=True, map=SMALL_MAP, garrisons=[])
    ash = sign_up(devices, event, "Ash", "Europe/London", discord_id="80351110224678912")
    birch = sign_up(devices, event, "Birch", "Asia/Tokyo")
    cedar = sign_up(devices, event, "Cedar", "Australia/Sydney", decks=["red"])
    for name, deck in ("Elm", "red"), ("Fir", "blue"), ("Oak", "blue"):
        event.join(name, decks=[deck])
    desk, wall = devices.seat(event, "referee", "lobby/"), devices.seat(event, "war-room")

    start_draft(desk, {"red": "Ash", "blue": "Birch"}, minutes=0.4)
    expect(ash.locator("#pool")).to_contain_text("red · Australia/Sydney")
    expect(birch.get_by_role("button", name="Pick Cedar")).to_have_count(0)
    pick(ash, "Cedar")
    pick(birch, "Oak")
    expect(wall.locator("#picking")).to_have_text("Birch picks for blue")
    assert is_sound(birch)
    expect(cedar.locator("#drafted-blue")).to_contain_text("Fir desk’s pick", timeout=90_000)
    pick(ash, "Elm")

    expect(birch.locator(".brand")).to_contain_text("blue Overlord")
    expect(cedar.locator(".brand")).to_contain_text("red")
    expect(wall.locator("#draft")).to_have_count(0)


def test_players_in_three_zones_find_a_time_and_one_calls_a_judge(served, devices):
    war = served.small_war(format="online", garrisons=[], schedule=SUNDAYS)
    war.do("referee", "name_players", names={"red-1": "Ash", "blue-1": "Birch", "red-2": "Cedar"})
    war.ring(red_2="rustmoor")
    war.ring(red_1="ford", red_2="ford", blue_1="ford")
    phones = []
    for seat, zone in ZONES.items():
        phone = devices.seat(war, seat, "you/", SMALL_PHONE, timezone_id=zone, locale="en-GB")
        press(phone, "Save the zone")
        expect(phone.locator("#toast")).to_have_text("Saved.")
        phone.get_by_role("link", name="Back").click()
        phone.locator("body[data-live]").wait_for()
        phones.append(phone)
    ash, birch, cedar = phones

    day = datetime.now(UTC).date() + timedelta(days=3)
    typed = type_times(ash, f"{day}T20:00").locator(".hours").first
    expect(typed.locator("li", has_text="Birch")).to_contain_text("03:00, at night")
    offer_times(ash, f"{day}T20:00", f"{day}T11:00", note="Mornings are best")
    expect(birch.locator("#battle-1")).to_contain_text("Mornings are best")
    accept_time(birch, 1)
    first = birch.locator(".offered-time").first
    expect(first.locator("li", has_text="Cedar")).to_contain_text("10:00")
    expect(cedar.locator("#next-thing")).to_contain_text("Agree a time")
    assert is_sound(birch)
    accept_time(cedar, 1)
    for phone, hour in (ash, "11:00"), (birch, "18:00"), (cedar, "10:00"):
        expect(phone.get_by_text("You play on")).to_contain_text(hour)

    call_judge(cedar, "Who goes first?")
    expect(devices.seat(war, "referee").locator("#call-red-2")).to_contain_text("Who goes first?")
