"""A season from sign-up to its end, which the players run among themselves."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.test_a_slow_campaign import is_sound
from tests.browser.test_the_formats import seal
from tests.support.browsers import confirm, press, settled
from tests.support.events import SMALL_MAP, SMALL_PLACES
from tests.support.hands import open_pane, open_tab, shows_turn
from tests.support.reaching import accept_time, call_judge, offer_times, pick, sign_up, start_draft
from tests.support.waiting import eventually

ZONES = "Europe/London", "America/Phoenix", "Australia/Brisbane"
CAPTAINS = {"red": "Ash", "blue": "Birch", "green": "Cedar"}
FIGHTERS = {"red": "Elm", "blue": "Fir", "green": "Oak"}


def all_are_ready(captains, turn):
    for phone in captains.values():
        shows_turn(phone, turn)
        press(open_pane(phone, "orders"), "We are ready")


def report(phone, claim):
    open_pane(phone, "battles").get_by_text("Report a result").click()
    press(phone, claim)


def test_the_referee_opens_it_answers_one_call_and_types_no_name(served, devices):
    rules = {"ring_when_ready": True}
    event = served.create(
        format="online", lobby=True, map=SMALL_MAP, garrisons=[], turns=3, rules=rules
    )
    for faction in None, "blue":
        served.hooks.add(event, f"season-{faction}", faction=faction)
    served.hooks.add(event, "season-referees", referees=True)
    captains, fighters = (
        {
            faction: sign_up(devices, event, name, zone, decks=[faction])
            for (faction, name), zone in zip(people.items(), ZONES, strict=True)
        }
        for people in (CAPTAINS, FIGHTERS)
    )
    desk, wall = devices.seat(event, "referee", "lobby/"), devices.seat(event, "war-room")

    start_draft(desk, CAPTAINS, minutes=0.5)
    pick(captains["red"], "Elm")
    expect(wall.locator("#drafted-blue")).to_contain_text("Fir", timeout=90_000)  # Birch is late.
    pick(captains["green"], "Oak")
    for faction, phone in captains.items():
        expect(phone.locator(".brand")).to_contain_text("Overlord")
        settled(phone)
        front, back = SMALL_PLACES[faction].values()
        for army, province in (f"{faction}-1", front), (f"{faction}-overlord", back):
            with phone.expect_response("**/act"):
                phone.locator(f'[name="positions/{army}"]').select_option(province)
    press(open_tab(desk, "Map"), "Reveal, and start turn 1")

    red, blue = captains["red"], captains["blue"]
    shows_turn(red, 1)
    open_pane(red, "orders").get_by_text("Offer a pact").click()
    red.get_by_label("With").select_option("blue")
    red.get_by_label("Terms, if any").fill("We share the ford.")
    red.get_by_label("Make it open").check()
    assert is_sound(red)
    press(red, "Offer it")
    blue.get_by_role("link", name="Answer the offer of a pact from red").first.click()
    expect(blue.locator("#pact")).to_contain_text("We share the ford.")
    assert is_sound(blue)
    press(blue, "Accept")
    expect(wall.locator("#tie-blue-red")).to_be_visible()
    for faction, phone in captains.items():
        seal(phone, 1, **{f"{faction}_1": "move ford"})
    all_are_ready(captains, 1)

    shows_turn(fighters["red"], 2)
    day = datetime.now(UTC).date() + timedelta(days=2)
    offer_times(fighters["red"], f"{day}T09:00", f"{day}T22:00", note="Either will do")
    for faction in "blue", "green":
        accept_time(fighters[faction], 2)
    for phone in fighters.values():
        expect(phone.get_by_text("You play on")).to_be_visible()
    report(fighters["green"], "I lost to red 1")
    confirm(fighters["green"])
    expect(wall.locator("#battles")).to_have_count(0)

    press(open_pane(red, "orders"), "Break it")
    confirm(red)
    expect(red.locator("#pact")).to_contain_text("They learn of it only then")
    all_are_ready(captains, 2)
    expect(wall.locator(".headlines li").first).to_have_text("red betray blue")
    expect(wall.locator("#ties")).to_have_count(0)

    shows_turn(fighters["red"], 3)
    report(fighters["red"], "I beat blue 1")
    press(open_pane(fighters["blue"], "battles"), "Dispute it")
    confirm(fighters["blue"])
    call_judge(fighters["blue"], "Did the last round count?")
    expect(desk.locator("#call-blue-1")).to_contain_text("Did the last round count?")
    press(open_tab(desk, "Battles"), "Count it")
    press(desk, "Answered")
    all_are_ready(captains, 3)

    expect(wall.locator("#results")).to_contain_text("red")
    eventually(lambda: "red win" in str(served.hooks.texts("season-None")), "the last post")
    assert "**red** betray blue" in str(served.hooks.texts("season-None"))
    assert "We share the ford" in str(served.hooks.texts("season-blue"))
    assert "Did the last round count?" in str(served.hooks.texts("season-referees"))
