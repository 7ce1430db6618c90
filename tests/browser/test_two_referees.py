"""Two referees aim at the same spot, and one presses a little after the other."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.test_pressed_twice import SCENES, outcome
from tests.support import scenes
from tests.support.browsers import confirm, press, without_maps
from tests.support.mischief import staged
from tests.support.pressing import aim, controls

GAPS = 0.1, 0.5, 0.8, 3
ANSWERED = "() => !document.querySelector('[aria-busy]') || document.querySelector('dialog[open]')"


def three_face_offs(site):
    war = scenes.before_the_third_bell(site)
    war.ring()
    return war


def waiting_guests(site):
    war = staged(site, "a lobby")
    war.do("referee", "make_teams")
    war.do("referee", "add_guests", people=[{"name": name} for name in ("Teak", "Larch", "Maple")])
    return war


def judges_called(site):
    war = site.small_war()
    for seat in "red-1", "blue-1", "green-1":
        war.do(seat, "call_judge")
    return war


def awards_given(site):
    war = site.small_war()
    for seat in "red-1", "blue-1", "green-1":
        war.do("referee", "give_award", title="The Good Sport", seat=seat)
    return war


# Every page of the desk that has a button, with the kinds that it would hurt most to repeat.
CASES = [
    (three_face_offs, "battle/", "declare_table", GAPS),
    (SCENES["turn 1"], "", "extend", GAPS),
    (SCENES["turn 1"], "", "pause", [0.8]),
    (SCENES["turn 1"], "", "end_turn", [3]),
    (judges_called, "", "call_judge", [0.8]),
    (SCENES["slides"], "", "show_slide", [0.8]),
    (SCENES["released"], "", "step_ceremony", [0.5]),
    (SCENES["turn 1"], "cards/", "order", [0.8]),
    (SCENES["mustering"], "people/", "add_warlord", [0.1, 3]),
    (SCENES["a garrison"], "garrisons/", "remove_garrison", [0.8]),
    (waiting_guests, "lobby/", "seat_guest", [0.8]),
    (awards_given, "awards/", "give_award", [0.5]),
    (SCENES["a siege"], "correct/", "award", [0.1, 3]),
    (SCENES["a season"], "channels/", "set_spectators", [0.8]),
    (SCENES["mustering"], "settings/", "announce", [0.8]),
    (SCENES["a duel"], "table-1/", "duel_draw", [0.8]),
]


def keep_stirring(desk):
    """As a referee whose hand is on the mouse. Gives what makes them still."""
    timer = desk.evaluate("setInterval(() => dispatchEvent(new Event('pointermove')), 200)")
    return lambda: desk.evaluate("(timer) => clearInterval(timer)", timer)


def let_five_seconds_pass_at_most(desk):
    """For the page, however long a busy machine takes."""
    desk.evaluate("""() => {
      const now = performance.now.bind(performance), latest = now() + 5000;
      performance.now = () => Math.min(now(), latest);
    }""")


def answer(desk, yes):
    if (dialog := desk.get_by_role("dialog")).is_visible():
        press(dialog, "Yes" if yes else "Cancel")


@pytest.mark.parametrize(
    ("scene", "page", "kind", "gap"),
    [(scene, page, kind, gap) for scene, page, kind, gaps in CASES for gap in gaps],
    ids=lambda each: "" if callable(each) else None,
)
def test_nothing_is_doubled_or_lands_elsewhere(served, devices, scene, page, kind, gap):
    devices.tolerate("409", "422")
    war = scene(served)
    desks = [without_maps(devices.seat(war, "referee", page)) for _ in range(2)]
    index = controls(desks[0], [kind])[-1 if kind == "give_award" else 0][1]
    spots, before = [aim(desk, index) for desk in desks], outcome(war)
    keep_stirring(desks[1])
    let_five_seconds_pass_at_most(desks[1])
    with desks[0].expect_response("**/act") as first:
        desks[0].mouse.click(*spots[0])
        answer(desks[0], yes=True)
    pressed, once = time.monotonic(), outcome(war)
    assert (first.value.status, once != before) == (200, True)
    desks[1].wait_for_timeout(max(0, 1000 * (pressed + gap - time.monotonic())))
    desks[1].mouse.click(*spots[1])
    desks[1].wait_for_function(ANSWERED)
    if desks[1].get_by_role("dialog").is_visible():
        # Its own question, which does not tell of the other referee, must not let it through.
        told = "nother referee" in desks[1].locator("#confirm-question").inner_text()
        answer(desks[1], yes=not told)
        desks[1].wait_for_timeout(300)
    assert outcome(war) == once


def test_a_settled_table_stays_with_undo_until_the_referee_is_still(served, devices):
    war = three_face_offs(served)
    war.do("referee", "add_referee", name="Hazel")
    war.reread_codes()
    desk, other = (devices.seat(war, seat, "battle/") for seat in ("referee", "referee.2"))
    tables = desk.locator("#tables > *")
    places, be_still = [each.bounding_box() for each in tables.all()], keep_stirring(desk)
    other.get_by_role("button", name="All agree a truce").locator("visible=true").first.click()
    stand_in = desk.locator(".stand-in")
    expect(stand_in).to_contain_text("By Hazel")
    expect(stand_in).to_contain_text("truce")
    expect(stand_in.get_by_role("link", name="Undo")).to_be_visible()
    assert [each.bounding_box() for each in tables.all()] == places
    expect(other.locator(".stand-in")).to_have_count(0)
    be_still()
    expect(stand_in).to_have_count(0)


def test_a_referee_who_means_to_repeat_it_can(served, devices):
    devices.tolerate("409")
    war = served.small_war()
    war.do("referee", "pause")
    one, other = (devices.seat(war, "referee") for _ in range(2))
    left = war.briefing()["clock"]["paused_seconds"]
    for desk in one, other:
        expect(desk.locator("#clock turn-clock")).to_have_attribute("seconds", str(left))
        press(desk, "+2 min")
        left += 120
    expect(other.get_by_role("dialog")).to_contain_text("Another referee has just done this")
    confirm(other)
    expect(one.locator("#clock turn-clock")).to_have_attribute("seconds", str(left))


def test_a_tap_meant_for_they_fight_does_not_choose_who_fell(served, devices):
    war = three_face_offs(served)
    desk, other = (devices.seat(war, "referee", "battle/") for _ in range(2))
    table = other.locator("#tables > section", has_text="They fight").first.get_attribute("id")
    let_five_seconds_pass_at_most(desk)
    press(other.locator(f"#{table}"), "They fight")
    desk.locator(f"#{table} form.result label.chip").first.click()
    expect(desk.get_by_role("dialog")).to_contain_text("Another referee has just changed")
    expect(desk.locator("form.result :checked")).to_have_count(0)


def crowded_table(desk):
    form = desk.locator("#tables > section", has_text="Sarakia").locator("form.result")
    form.locator(".chip").first.click()
    form.locator(".then .chip").nth(1).click()
    return form


def test_a_table_that_another_referee_shrinks_keeps_its_height_for_a_while(served, devices):
    war = three_face_offs(served)
    for table in war.briefing()["tables"]:
        war.do("referee", "declare_table", army=table["armies"][0], choice="fight")
    desk, other = (devices.seat(war, "referee", "battle/") for _ in range(2))
    crowded_table(desk)
    height, be_still = desk.locator("#tables").bounding_box()["height"], keep_stirring(desk)
    press(crowded_table(other), "Record the result")
    held = desk.locator("#tables > [style]:not(.stand-in)")
    expect(held).to_contain_text("Sarakia")
    assert desk.locator("#tables").bounding_box()["height"] == height
    be_still()
    expect(held).to_have_count(0)


def test_a_table_that_its_players_settle_during_a_referees_choice_leaves_a_stand_in(
    served, devices
):
    war = served.small_war()
    war.fight_at_the_ford()
    desk = devices.seat(war, "referee", "battle/")
    desk.locator("form.result .chip").first.click()
    keep_stirring(desk)
    war.do("red-1", "report", army="red-1", by="blue-1")
    expect(desk.locator(".stand-in")).to_have_count(1)


def test_a_bell_that_moves_the_tables_loses_no_text_and_keeps_no_stand_in(served, devices):
    war = three_face_offs(served)
    desk, other = (devices.seat(war, "referee", "battle/") for _ in range(2))
    keep_stirring(desk)
    other.get_by_role("button", name="All agree a truce").locator("visible=true").first.click()
    expect(desk.locator(".stand-in")).to_have_count(1)
    for turn in 5, 6:
        war.ring()
        expect(desk.locator("#clock")).to_contain_text(f"Turn {turn}")
    assert desk.locator(".stand-in").count() == 0
    war.do("referee", "pause")
    assert desk.locator("#resume").inner_text().startswith("Resume")
    assert desk.evaluate("document.body.moveBefore") is None


def test_house_rules_that_another_referee_saved_meanwhile_are_asked_about_and_kept(served, devices):
    devices.tolerate("409")
    war = served.small_war(format="club")
    desk = devices.seat(war, "referee", "house-rules/")
    desk.get_by_role("textbox").fill("Bring dice")
    war.do("referee", "set_house_rules", text="No proxies")
    press(desk, "Save the house rules")
    expect(desk.get_by_role("dialog")).to_contain_text("Another referee has saved")
    press(desk.get_by_role("dialog"), "Cancel")
    expect(desk.get_by_role("textbox")).to_have_value("Bring dice")
    desk.reload()
    expect(desk.locator("#house-rules")).to_have_text("No proxies")
    expect(desk.get_by_role("textbox")).to_have_value("Bring dice")
    war.do("referee", "set_house_rules", text="No proxies at all")
    press(desk, "Save the house rules")
    confirm(desk)
    expect(desk.locator("#house-rules")).to_have_text("Bring dice")
    desk.get_by_text("The text before the last change").click()
    press(desk, "Put this text back")
    expect(desk.locator("#house-rules")).to_have_text("No proxies at all")
    expect(desk.locator("textarea")).to_have_value("No proxies at all")


def three_at_the_ford(site, **fields):
    war = site.small_war(**fields)
    war.ring(red_1="ford", blue_1="ford", green_1="ford")
    return war


def test_a_chosen_chip_sends_the_army_that_it_shows_after_another_has_fallen(served, devices):
    war = three_at_the_ford(served)
    war.do("red-1", "declare", choice="fight")
    desk = devices.seat(war, "referee", "battle/")
    victors = desk.locator("form.result .chip:has([name=by])")
    desk.locator("form.result .chip:has([name=army][value=blue-1])").click()
    victors.get_by_text("green 1").click()
    war.do("referee", "eliminate", army="blue-1", by="green-1")
    expect(victors).to_have_text(["green 1", "red 1", "Nobody"])
    values = [chip.locator("input").get_attribute("value") for chip in victors.all()]
    assert values == ["green-1", "red-1", ""]


def test_a_stand_in_offers_no_undo_of_an_earlier_result_at_its_table(served, devices):
    war = three_at_the_ford(served, format="club", rules={"sight": "open"})
    war.do("referee", "eliminate", battle=1, army="blue-1", by="green-1")
    desk = devices.seat(war, "referee", "battle/")
    keep_stirring(desk)
    war.do("green-overlord", "report", army="green-1", by="red-1")
    expect(desk.locator(".stand-in")).to_have_text("This battle is over.")
