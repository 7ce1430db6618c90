"""Each format besides the rulebook's, from its first order to its winner."""

import re

from playwright.sync_api import expect

from tests.support import axe
from tests.support.browsers import ONE_HAND, confirm, outside, press, scrolls_sideways, settled
from tests.support.events import SMALL_MAP
from tests.support.hands import open_pane, record_result, ring, shows_turn, stands_in
from tests.support.surface import pages_of

OWN_WORDS = {"game": "Iron Crown", "overlord": "General", "warlord": "Captain", "army": "host"}
THE_RULEBOOKS = re.compile("warlord|overlord|messenger|resource card|\\barm(y|ies)", re.IGNORECASE)


def tap(page, *provinces):
    for province in provinces:
        page.locator(f'#map .province[data-province="{province}"]').press("Enter")


def seal(page, turn, **orders):
    """`red_1="move ford"`. Any that were tapped on the map are sealed too."""
    shows_turn(page, turn)
    open_pane(page, "orders")
    for army, value in orders.items():
        page.locator(f"#order-{army.replace('_', '-')} select").select_option(value)
    page.locator("#seal").click()
    expect(page.locator("#seal-bar")).to_be_hidden()
    expect(page.locator("#orders [data-state=sending]")).to_have_count(0)


def wins(desk, faction, *pages):
    press(desk, "Release the results")
    press(desk, "End it")
    for page in pages:
        expect(page.locator("#results")).to_contain_text(f"{faction} win the war")


def reads_well(page):
    """Folded text counts, and so does what is only announced or asked."""
    said = page.evaluate("""() => {
      const page = document.documentElement.cloneNode(true);
      for (const each of page.querySelectorAll("script, style")) each.remove();
      const spoken = ["aria-label", "title", "placeholder", "data-confirm", "data-done", "alt"];
      const all = [...page.querySelectorAll("*")];
      return [page.textContent, ...all.flatMap((e) => spoken.map((a) => e.getAttribute(a)))];
    }""")
    text = " ".join(filter(None, said)).replace("fan tool for Strategic Warlord", "")
    assert [text[max(m.start() - 40, 0) : m.end()] for m in THE_RULEBOOKS.finditer(text)] == []
    assert not scrolls_sideways(page)


def test_a_council_round_one_map(served, devices):
    event = served.small_war(format="council", turns=3)
    desk, wall = devices.seat(event, "referee"), devices.seat(event, "war-room")
    red, blue = devices.seat(event, "red-overlord"), devices.seat(event, "blue-overlord")
    second = devices.seat(event, "red-2")
    stands_in(second, "blue-1", "woadfen")

    seal(red, 1, red_1="move ford", red_2="move rustmoor")
    seal(blue, 1, blue_1="move ford")
    expect(second.locator("#orders")).to_contain_text("Move to Rustmoor")
    expect(second.locator("#orders select")).to_have_count(0)
    ring(desk, 1)

    press(open_pane(red, "battles"), "Fight")
    press(red.get_by_role("group", name="How many resource cards"), "1")
    seal(red, 2, red_1="capture ")
    open_pane(blue, "battles").get_by_text("Report a result").click()
    press(blue, "I lost to red 1")
    confirm(blue)
    stands_in(wall, "blue-1", None)
    ring(desk, 2)
    ring(desk, 3)
    wins(desk, "red", wall, second)


def test_an_online_season_with_a_garrison(served, devices):
    wyrm = {"id": "wyrm", "name": "The Wyrm", "province": "ford", "points": 2}
    event = served.create(format="online", map=SMALL_MAP, armies=1, turns=3, garrisons=[wyrm])
    places = {"red": ("rustmoor", "redkeep"), "blue": ("bluehall", "woadfen")}
    for faction, (first, own) in places.items():
        positions = {f"{faction}-1": first, f"{faction}-overlord": own}
        event.do(f"{faction}-overlord", "deploy", positions=positions)
    event.do("referee", "start")
    desk, floor = devices.seat(event, "referee"), devices.seat(event, "referee", "battle/")
    red, blue = devices.seat(event, "red-overlord"), devices.seat(event, "blue-overlord")
    fighter = devices.seat(event, "red-1")

    seal(red, 1, red_1="move ford")
    ring(desk, 1)
    expect(fighter.locator("#lead")).to_contain_text("The Wyrm")
    record_result(floor, "The Wyrm", "red 1")
    expect(fighter.locator(".standings")).to_contain_text("Beating The Wyrm +2")

    seal(red, 2, red_1="capture_move woadfen")
    ring(desk, 2)
    open_pane(fighter, "battles").get_by_text("Report a result").click()
    press(fighter, "I beat blue Overlord")
    press(open_pane(blue, "battles"), "Confirm the result")
    confirm(blue)
    expect(blue.locator(".standings")).to_contain_text("1 win over an Overlord +3")
    seal(blue, 3, blue_1="stand ")
    ring(desk, 3)
    wins(desk, "red", blue, fighter)


def test_a_club_player_with_one_code_and_one_small_page(served, devices):
    event = served.create(format="club", map=SMALL_MAP, armies=3, turns=3, words=OWN_WORDS)
    assert len({code for seat, code in event.codes.items() if seat.startswith("red")}) == 1
    for faction, (front, back) in {
        "red": ("rustmoor", "redkeep"),
        "blue": ("woadfen", "bluehall"),
    }.items():
        positions = {f"{faction}-1": front, f"{faction}-2": back, f"{faction}-3": back}
        event.do(f"{faction}-overlord", "deploy", positions=positions)
    red, blue = (devices.seat(event, f"{each}-1", size=ONE_HAND) for each in ("red", "blue"))
    desk, wall = devices.seat(event, "referee"), devices.seat(event, "war-room")
    reads_well(red)
    event.do("referee", "start")
    loads = devices.loads[red]

    shows_turn(red, 1)
    stands_in(red, "red-1", "rustmoor")
    stands_in(red, "blue-1", None)
    stands_in(wall, "red-1", None)
    tap(red, "rustmoor", "ford", "redkeep", "rustmoor", "redkeep")
    press(red, "Stand")
    expect(red.locator("#seal")).to_have_text("Seal 3 orders")
    seal(red, 1)
    expect(red.locator("#orders [data-state=sealed]")).to_have_count(3)
    seal(blue, 1, blue_1="move ford")
    ring(desk, 1)

    stands_in(red, "blue-1", "ford")
    open_pane(red, "battles").get_by_text("Report a result").click()
    red.locator('[name="scores/red-1"]').fill("78")
    red.locator('[name="scores/blue-1"]').fill("62")
    reads_well(red)
    assert axe.faults(red) == []
    press(red, "I beat blue 1")
    expect(blue.locator("#lead")).to_contain_text("78 for red 1")
    press(open_pane(blue, "battles"), "Confirm the result")
    confirm(blue)
    stands_in(blue, "blue-1", "woadfen")
    expect(blue.locator("#order-blue-1")).to_contain_text("It has retreated")
    seal(red, 2, red_1="move woadfen")
    ring(desk, 2)

    blue.get_by_text("Report a result").click()
    press(blue, "It was a draw")
    press(open_pane(red, "battles"), "Confirm the draw")
    stands_in(red, "red-1", "ford")
    expect(red.locator(".standings")).to_contain_text("1 draw +1")
    reads_well(red)
    ring(desk, 3)
    wins(desk, "red", red, wall)
    assert devices.loads[red] == loads
    assert "looks at everything" not in event.page("referee", "journal/").text
    for page in [*(each for each in pages_of("overlord") if each.endswith("/")), "", "replay/"]:
        red.goto(outside(served) + event.address("red-overlord", page))
        reads_well(settled(red))
