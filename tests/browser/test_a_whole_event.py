from playwright.sync_api import expect

from tests.support.browsers import ONE_HAND, SMALL_PHONE, confirm, press
from tests.support.events import SMALL_MAP
from tests.support.hands import order, record_result, ring, shows_turn, stands_in


def test_from_placing_to_the_winner(served, devices):
    event = served.create(map=SMALL_MAP, armies=1, turns=7)
    desk = devices.seat(event, "referee")
    floor = devices.seat(event, "referee", "battle/", ONE_HAND)
    wall, hall = devices.seat(event, "war-room"), devices.seat(event, "battle-room")
    red, blue = devices.seat(event, "red-1", size=SMALL_PHONE), devices.seat(event, "blue-1")
    green, overlord = devices.seat(event, "green-1"), devices.seat(event, "blue-overlord")
    loads = dict(devices.loads)

    # Placing: one Overlord on a phone, and the referee for the others.
    overlord.locator(".placing select").select_option(label="Woadfen")
    desk.get_by_text("Place them yourself").click()
    desk.locator("#placing-red select").select_option(label="Rustmoor")
    desk.locator("#placing-green select").select_option(label="Mossdale")
    expect(desk.locator("#muster")).to_contain_text("3 of 3")
    stands_in(wall, "blue-1", None)
    press(desk, "Reveal, and start turn 1")
    stands_in(wall, "blue-1", "woadfen")

    # Turn 2 is two seconds long, and waits paused while its orders are given.
    order(red, 1, "Move", "Stonyford")
    expect(hall.locator("#orders-in")).to_contain_text("1 of 3")
    event.do("referee", "pause")
    event.do("referee", "configure", turn_seconds=2)
    ring(desk, 1)
    stands_in(wall, "red-1", "ford")

    # A swap, and a bell that nobody rings.
    order(red, 2, "Capture and move", "Woadfen")
    order(blue, 2, "Move", "Stonyford")
    event.do("referee", "roll", turn=2, rolls={"red-1": [3], "blue-1": [17]})
    event.do("referee", "configure", turn_seconds=900)
    press(desk, "Resume")
    shows_turn(hall, 3)
    for army in "red-1", "blue-1":
        stands_in(wall, army, "ford")
    expect(hall.locator(".table.face_off")).to_contain_text("blue 1")

    # A fight, with a card at stake and an entrant.
    press(red, "Truce")
    expect(red.get_by_text("You have offered a truce")).to_be_visible()
    press(blue, "Fight")
    press(red.get_by_role("group", name="How many resource cards"), "1")
    press(blue.get_by_role("group", name="How many resource cards"), "0")
    expect(blue.get_by_text("Cards played")).to_contain_text("red 1 ×1")
    order(green, 3, "Move", "Stonyford")
    ring(desk, 3)
    expect(hall.locator(".entrants")).to_contain_text("green 1: sit behind the last player")

    # One falls by the referee's word, and one by their own.
    record_result(floor, "red 1", "blue 1")
    stands_in(wall, "red-1", None)
    expect(red.locator("#destroyed")).to_contain_text("You may order a Return in turn 5")
    expect(blue.locator("#cards")).to_contain_text("2 resource cards")
    green.get_by_text("Report a result").click()
    press(green, "I fell to blue 1")
    confirm(green)
    expect(hall.locator(".table")).to_have_count(0)
    for turn, province in (4, "Rustmoor"), (5, "Redkeep"):
        order(blue, turn, "Move", province)
        ring(desk, turn)

    # Blue takes Redkeep, refuses red's Return, and then allows it.
    order(blue, 6, "Capture")
    order(red, 6, "Return")
    press(desk, "Pause")  # Or a slow machine's silence would allow it.
    ring(desk, 6)
    expect(wall.locator("#returns")).to_contain_text("may red 1 return in Redkeep?")
    press(overlord, "Refuse")
    shows_turn(wall, 7)
    stands_in(wall, "red-1", None)
    order(blue, 7, "Move", "Rustmoor")
    order(red, 7, "Return")
    ring(desk, 7)
    press(overlord, "Allow")
    stands_in(wall, "red-1", "redkeep")

    for page in wall, hall:
        expect(page.get_by_text("The provinces are being counted")).to_be_visible()
    press(desk, "Release the results")
    press(desk, "End it")
    for page in wall, hall, red:
        expect(page.locator("#results")).to_contain_text("blue win the war")
    assert devices.loads == loads
