"""A plan from hand to hand, the War Room's story of a turn, and the prize-giving."""

from playwright.sync_api import expect

from refereedesk.web.screens.addresses import qr_picture
from tests.support import layout, scenes
from tests.support.browsers import SMALL_PHONE, outside, press, settled
from tests.support.hands import open_pane

HOLD_AT_THE_BELL = """document.addEventListener("turn-played", () => {
  document.addEventListener("briefed", async () => {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    window.played = document.getAnimations();
    for (const each of played) each.pause();
  }, { once: true });
})"""
AT = """(time) => {
  for (const each of played) each.currentTime = time;
  const shows = (selector) => getComputedStyle(document.querySelector(selector)).opacity === "1";
  return [".march .shaft", ".rim.threatened", ".gain", ".headlines li"].map(shows);
}"""


def scan(event, reader, shown):
    """As a camera does: it opens the address in the QR code that another phone shows."""
    letters, picture = shown.locator("b.letters").inner_text(), shown.locator("img")
    link = f"{outside(event.site)}/d/{event.id}/{event.turn}/{letters}"
    drawn = picture.evaluate("async (img) => (await fetch(img.src)).text()")
    assert drawn == qr_picture(link).decode()
    reader.goto(link)
    return link


def test_a_plan_goes_from_overlord_to_messenger_to_warlord_and_is_sealed(served, devices):
    devices.tolerate("409")
    war = served.small_war()
    seats = "red-overlord", "red-messenger", "red-1", "red-2"
    overlord, messenger, first, second = (devices.seat(war, s, size=SMALL_PHONE) for s in seats)
    for province in "rustmoor", "ford":
        overlord.locator(f".province[data-province={province}][role=button]").press("Enter")
    expect(overlord.locator(".arrow.planned")).to_have_count(1)
    open_pane(overlord, "orders").get_by_label("The plan for red 2").select_option(
        label="Move to Rustmoor"
    )
    expect(overlord.locator(".arrow.planned")).to_have_count(2)
    overlord.get_by_label("A note to go with the plan").fill("Hold the <b>ford</b>")
    press(overlord, "Write the dispatch")

    scan(war, messenger, overlord.locator(".dispatch-code"))
    expect(overlord.locator("#dispatching")).to_contain_text("Your Messenger has it")
    parts = settled(messenger).locator("details[name=part]")
    parts.first.locator("summary").click()
    link = scan(war, first, parts.first)
    expect(first.locator(".dispatch")).to_contain_text("Hold the <b>ford</b>")
    assert war.briefing("red-1")["order"] is None
    press(first, "Seal: Move to Stonyford")
    expect(messenger.locator("#hand-red-1")).to_contain_text("sealed")

    parts.locator("summary").click()
    second.get_by_text("Type a dispatch’s letters").click()
    second.get_by_label("The letters on").fill(parts.locator("b.letters").inner_text().lower())
    press(second, "Take it")
    expect(second.locator("#seal")).to_have_text("Seal: Move to Rustmoor")
    assert [layout.faults(page) for page in (messenger, second)] == [[], []]
    second.get_by_role("radio", name="Stand").check()
    press(second, "Seal: Stand")
    expect(messenger.locator(".tag.good")).to_have_text(["delivered"] * 2 + ["sealed"] * 2)
    war.ring()
    assert [war.briefing()["positions"][army] for army in seats[2:]] == ["ford", "redkeep"]
    first.goto(link)
    expect(first.locator("#toast")).to_contain_text("from a turn whose bell has rung")


def test_a_bell_plays_in_order_and_leaves_five_large_headlines(served, devices):
    event = scenes.before_the_third_bell(served)
    wall = devices.seat(event, "war-room", reduced_motion="no-preference")
    still = devices.seat(event, "war-room", size=(1024, 768))
    for page in wall, still:
        page.locator("war-map[data-ready]").wait_for()
        page.evaluate(HOLD_AT_THE_BELL)
    event.ring()
    wall.wait_for_function("() => window.played")
    shown = [sum(wall.evaluate(AT, time)) for time in (1000, 2400, 3500, 4100, 7000)]
    assert shown == [0, 1, 2, 3, 4]
    lines = wall.locator(".headlines li")
    expect(lines.first).to_have_text("Dwarves stand in the Capitol Luthlarius")
    assert (
        lines.evaluate_all("all => all.map(li => parseFloat(getComputedStyle(li).fontSize) >= 32)")
        == [True] * 5
    )
    expect(still.locator(".rim.threatened")).to_have_count(1)
    assert still.evaluate("[window.played, document.getAnimations().length]") == [None, 0]
    for page in wall, still:
        expect(page.locator(".headlines li:visible")).to_have_count(5)


def test_the_release_is_a_ceremony_from_last_to_first_which_phones_do_not_spoil(served, devices):
    war = served.small_war(turns=1)
    war.do("referee", "give_award", title="The Good Sport", seat="blue-1")
    war.do("referee", "set_control", province="mossdale", faction=None, reason="Staged")
    war.ring(red_1="ford", green_1="greentower")
    walls = [devices.seat(war, seat, size=(1024, 768)) for seat in ("war-room", "battle-room")]
    phone = devices.seat(war, "red-1")
    war.do("referee", "release")
    for step in "pause", "back":
        war.do("referee", "step_ceremony", step=step)
    for card in "The war is over", "Conqueror", "Good Sport", "3rd place", "2nd place", "Victory":
        for screen in *walls, phone:
            expect(screen.locator(".ceremony")).to_contain_text(card)
        assert layout.faults(phone) == []
        war.do("referee", "step_ceremony", step="next")
    expect(phone.locator("#awards")).to_contain_text("The Good Sport")
    for wall in walls:
        expect(wall.locator(".ceremony")).to_have_count(0)
        expect(wall.locator("#results")).to_contain_text("red win the war")
