import pytest
from playwright.sync_api import expect

from tests.released.samples import Sample, opened
from tests.support.browsers import LAPTOP, ONE_HAND, PHONE, PROJECTOR, outside, press, settled
from tests.support.hands import order, record_result, ring, shows_turn, stands_in


@pytest.fixture(params=["folder", "postgres"])
def old(request, tmp_path):
    """A laptop is upgraded by `serve` alone, and a club's server by `migrate`."""
    postgres = request.getfixturevalue("postgres") if request.param == "postgres" else None
    sample = Sample("04e325f", request.param)
    with opened(sample, tmp_path, postgres, migrate_first=bool(postgres)) as copy:
        yield copy


def test_an_event_upgraded_in_mid_fight_is_played_to_its_end(old, devices):
    event, origin = old["mid-fight"], outside(old.site)

    def still_signed_in(seat, size, page=""):
        device, cookies = devices.blank(size), old.said["cookies"][seat].items()
        device.context.add_cookies([{"name": n, "value": v, "url": origin} for n, v in cookies])
        device.goto(origin + event.address(seat, page))
        return settled(device)

    desk = still_signed_in("referee", LAPTOP)
    floor = still_signed_in("referee.2", ONE_HAND, "battle/")
    wall, phone = still_signed_in("war-room", PROJECTOR), still_signed_in("blue-1", PHONE)
    expect(phone.get_by_text("Lunch is at one")).to_be_visible()
    expect(phone.get_by_text("Cards played")).to_contain_text("red 1 ×1")

    # Blue 1 had one card in hand, and wins both stakes.
    record_result(floor, "red 1", "blue 1")
    stands_in(wall, "red-1", None)
    expect(phone.locator("#cards")).to_contain_text("3 resource cards")

    # The bell takes the new order, and the old ones: a card, a phone's, and a late army's Return.
    order(phone, 3, "Capture and move", "Rustmoor")
    ring(desk, 3)
    shows_turn(wall, 4)
    places = {"blue-1": "rustmoor", "blue-2": "woadfen", "sea-folk-1": "greentower"}
    for army, province in (places | {"red-3": "redkeep"}).items():
        stands_in(wall, army, province)

    # Turn 4's orders were given before the rewind.
    ring(desk, 4)
    shows_turn(wall, 5)
    stands_in(wall, "blue-2", "bluehall")
    stands_in(wall, "sea-folk-1", "mossdale")

    ring(desk, 5)
    press(desk, "Release the results")
    press(desk, "End it")
    expect(wall.locator("#results")).to_contain_text("blue win the war")
    expect(phone.locator("#results")).to_contain_text("blue win the war")
