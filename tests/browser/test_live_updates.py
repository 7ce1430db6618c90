"""A live update moves no tap, wipes no choice, and leaves no secret open."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import ONE_HAND, confirm, outside, press
from tests.support.events import SMALL_MAP
from tests.support.hands import seal, shows_turn

WHY = {"reason": "Staged"}
# What a finger at the point would press, in the frame after the next update.
UNDER_THE_FINGER = """([x, y]) => {
  window.underTheFinger = new Promise((tell) => document.addEventListener("briefed", () => {
    setTimeout(() => tell(document.elementFromPoint(x, y).closest("button")?.textContent ?? null));
  }, { once: true }));
}"""


def aim_at(page, button):
    button.hover()
    box = button.bounding_box()
    page.evaluate(UNDER_THE_FINGER, [box["x"] + box["width"] / 4, box["y"] + box["height"] / 2])


def test_a_rivals_fight_does_not_put_the_stakes_under_a_finger(served, devices):
    war = served.small_war()
    war.ring(red_1="ford", blue_1="ford")
    phone = devices.seat(war, "red-1")
    aim_at(phone, phone.get_by_role("button", name="Fight"))
    war.do("blue-1", "declare", choice="fight")
    assert phone.evaluate("underTheFinger") is None
    press(phone.get_by_role("group", name="How many resource cards"), "1")
    expect(phone.get_by_text("Cards played")).to_contain_text("×1")


def test_a_table_that_slides_up_takes_no_tap_meant_for_the_one_before(served, devices):
    war = served.small_war()
    for army, province in ("red-1", "woadfen"), ("red-2", "mossdale"):
        war.do("referee", "set_position", army=army, province=province, **WHY)
    desk = devices.seat(war, "referee", "battle/", ONE_HAND)
    aim_at(desk, desk.get_by_role("button", name="All agree a truce").first)
    war.do("referee", "declare_table", army="red-1", choice="truce")
    assert desk.evaluate("underTheFinger") is None


def test_a_half_chosen_result_outlasts_another_referees_entry(served, devices):
    war = served.small_war()
    war.fight_at_the_ford()
    war.ring(green_1="ford")
    desk = devices.seat(war, "referee", "battle/")
    fell = desk.get_by_role("group", name="Who fell?")
    fell.locator("label", has_text="red 1").click()
    war.do("referee", "eliminate", army="blue-1", by="green-1")
    expect(fell.locator("label")).to_have_count(2)
    expect(fell.locator("input:checked")).to_have_value("red-1")


def test_two_referees_each_enter_a_d20_and_both_stay_in_the_form(served, devices):
    war = served.small_war()
    war.do("referee", "configure", real_dice=True)
    war.ring(red_1="redkeep", red_2="rustmoor")
    one, other = (devices.seat(war, "referee") for _ in range(2))
    other.get_by_label("red 2, roll 1").fill("7")
    one.get_by_label("red 1, roll 1").fill("7")
    press(one, "Enter the rolls")
    expect(other.get_by_label("red 1, roll 1")).to_have_value("7")
    expect(other.locator("#rolls-red-1")).to_contain_text("Saved: 7")
    press(other, "Enter the rolls")
    expect(one.get_by_label("red 1, roll 2")).to_be_visible()
    assert war.briefing()["rolls"] == {"red-1": [7], "red-2": [7]}


def test_a_d20_that_another_referee_saved_is_not_replaced_unasked(served, devices):
    war = served.small_war()
    war.do("referee", "configure", real_dice=True)
    war.ring(red_1="redkeep", red_2="rustmoor")
    desk = devices.seat(war, "referee")
    desk.get_by_label("red 1, roll 1").fill("3")
    war.do("referee", "roll", turn=1, rolls={"red-1": [18]})
    expect(desk.locator("#rolls-red-1")).to_contain_text("Saved: 18")
    press(desk, "Enter the rolls")
    expect(desk.get_by_role("dialog")).to_contain_text("A different roll is saved")
    confirm(desk)
    expect(desk.locator("#rolls-red-1")).to_contain_text("Saved: 3")


def test_the_preview_folds_at_the_bell_and_an_undo_goes_back_to_where_it_began(served, devices):
    war = served.small_war()
    desk = devices.seat(war, "referee")
    desk.get_by_text("Preview turn 1").click()
    war.ring()
    shows_turn(desk, 2)
    expect(desk.locator("details[open]")).to_have_count(0)

    war.do("referee", "set_control", province="ford", faction="red", **WHY)
    desk.get_by_role("link", name="Correct", exact=True).click()
    desk.get_by_role("link", name="Undo…").click()
    with desk.expect_navigation():
        press(desk, "Undo it")
    assert desk.url.endswith("/correct/")


@pytest.mark.parametrize("elsewhere", ["Rules", "Unmarked map", "Past orders"])
def test_an_order_keeps_trying_on_the_warlords_other_pages(served, devices, elsewhere):
    devices.tolerate("ERR_FAILED")
    war = served.small_war()
    phone = devices.seat(war, "red-1")
    phone.route("**/act", lambda route: route.abort())
    seal(phone, "Stand")
    phone.get_by_role("link", name=elsewhere).click()
    expect(phone.get_by_role("dialog")).to_contain_text("not through yet")
    confirm(phone)
    expect(phone.locator("#unsent")).to_contain_text("keeps trying")
    phone.unroute("**/act")
    expect(phone.locator("#unsent")).to_contain_text("is sealed")
    assert war.briefing("red-1")["order"]["command"] == "stand"


def test_the_same_order_by_card_and_phone_is_simply_sealed(served, devices):
    devices.tolerate("ERR_FAILED", "409")
    war = served.small_war()
    phone = devices.seat(war, "red-1")
    phone.route("**/act", lambda route: route.abort())
    seal(phone, "Stand")
    war.do("referee", "order", id="card", army="red-1", turn=1, command="stand")
    phone.unroute("**/act")
    expect(phone.locator(".delivery")).to_contain_text("from your card")
    expect(phone.locator(".advice")).to_be_empty()
    war.do("referee", "remove_order", turn=1, army="red-1", hand_in="card")
    expect(phone.locator(".delivery")).to_have_text("Not sent")


def test_all_cards_are_in_asks_when_they_are_not_and_team_1_can_be_typed(served, devices):
    factions = [{"id": f, "name": f"Team {n}"} for n, f in enumerate(["red", "blue", "green"], 1)]
    war = served.create(map=SMALL_MAP | {"factions": factions}, armies=2)
    war.do("referee", "set_all_seats", plays="paper")
    war.do("referee", "start")
    war.ring()
    desk = devices.seat(war, "referee", "cards/")
    desk.get_by_label("Type it").fill("team 1 2 m sto")
    desk.keyboard.press("Enter")
    expect(desk.locator("#toast")).to_contain_text("Team 1 2 is sealed")
    expect(desk.locator("#need-cards")).to_contain_text("Still to come: 5")
    press(desk, "All cards are in")
    expect(desk.get_by_role("dialog")).to_contain_text("No card has been typed for")
    assert war.turn == 1
    confirm(desk)
    shows_turn(desk, 2)


def test_no_answer_is_unsaid_once_a_second_press_gets_through(served, devices):
    devices.tolerate("ERR_FAILED")
    war = served.small_war()
    desk = devices.blank()
    desk.clock.install()
    desk.goto(f"{outside(served)}/join/{war.codes['referee']}")
    desk.route("**/act", lambda route: route.abort())
    press(desk, "Pause")
    expect(desk.locator("#toast")).to_contain_text("Trying again")
    desk.clock.fast_forward(16_000)
    expect(desk.locator("#toast")).to_contain_text("No answer")
    desk.unroute("**/act")
    press(desk, "Pause")
    expect(desk.locator("#toast")).to_have_text("Sent.")
