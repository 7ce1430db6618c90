"""Who is offered what: an Overlord with no Warlords, a stand-in, and an organiser who counts."""

from playwright.sync_api import expect

from tests.support.browsers import ONE_HAND
from tests.support.hands import open_pane
from tests.support.surface import NEXT_MONTH


def test_an_overlord_has_an_armys_battle_until_its_warlord_comes(served, devices):
    war = served.small_war(format="council", factions=["red", "blue"])
    war.ring(red_2="rustmoor", blue_2="woadfen")
    war.ring(red_2="ford", blue_2="ford")
    votes = open_pane(devices.seat(war, "red-overlord", size=ONE_HAND), "battles").locator(
        "[data-act*=declare]"
    )
    expect(votes.first).to_be_visible()
    devices.seat(war, "red-2")
    expect(votes).to_have_count(0)


def test_only_the_absent_player_is_offered_the_end_of_the_absence(served, devices):
    war = served.small_war(format="online", garrisons=[])
    war.do("red-overlord", "hand_over", to="red-1", until=NEXT_MONTH)
    own, mate = devices.seat(war, "red-overlord"), devices.seat(war, "red-1")
    mate.locator("#standing-in-red-overlord").click()
    expect(mate.locator("#away")).to_be_visible()
    expect(mate.get_by_role("button", name="End the absence")).to_be_hidden()
    expect(own.get_by_role("button", name="End the absence")).to_be_visible()


def test_the_form_counts_a_council_from_its_overlords_up(served, devices):
    page = devices.organiser(served)
    page.get_by_role("link", name="Create an event").click()
    expect(page.locator("#head-count")).to_contain_text("30 players, in 6 teams of 5.")
    page.get_by_text("A war council").click()
    expect(page.locator("#head-count")).to_contain_text("6 to 18 players")
