"""What every table game has around it, under real taps."""

from playwright.sync_api import expect

from tests.support.browsers import SMALL_PHONE, TABLET, confirm, press, settled
from tests.support.games import Duel

# Reports whether a tap would reach the button at the moment when the page is next redrawn.
REACHABLE_WHEN_REDRAWN = """selector => new Promise(answer => {
  const later = window.setTimeout;
  window.setTimeout = () => {};
  document.addEventListener("briefed", () => {
    window.setTimeout = later;
    answer(getComputedStyle(document.querySelector(selector)).pointerEvents !== "none");
  }, { once: true });
  document.querySelector(selector).click();
})"""


def warriors(served):
    """A game of Warrior Duels, and the player who is to move."""
    duel = Duel.begun(served, "warrior-duels")
    for player in 0, 1:
        duel.move(player, "ready", stamina=1, strength=1, speed=1)
    return duel, duel.sight(0)["view"]["go"]["player"]


def tablet(devices, duel):
    duel.event.do(duel.armies[1], "duel_share")
    return devices.seat(duel.event, duel.armies[0], size=TABLET)


def test_on_a_tablet_end_turn_and_its_take_back_are_one_players(served, devices):
    duel, first = warriors(served)
    duel.move(first, "end-turn")
    duel.move(1 - first, "end-turn")
    page, before = tablet(devices, duel), duel.sight(first)["view"]
    assert not page.evaluate(REACHABLE_WHEN_REDRAWN, "#wd-end")
    press(page, "Take back")
    confirm(page)
    expect(page.locator(".duel-log")).to_contain_text("takes back a move")
    assert duel.sight(first)["view"] == before


def test_a_tablet_asks_before_it_shows_the_other_players_secret(served, devices):
    duel = Duel.begun(served, "generals")
    duel.move(1, "muster", army={"tank": 1})
    page = tablet(devices, duel)
    page.locator(".duel-sides .player-1").dblclick()
    expect(page.get_by_role("dialog")).to_contain_text("the only one looking?")
    assert "Your army:" not in page.content()
    confirm(page)
    expect(page.locator(".duel-log")).to_contain_text("Your army: General, Tank.")


def test_on_a_slow_link_a_double_tap_is_one_move_and_the_next_move_follows(served, devices):
    duel, first = warriors(served)
    page, held = devices.seat(duel.event, duel.armies[first]), []
    page.route("**/act", lambda route: route.continue_() if held else held.append(route))
    page.get_by_text("Card effects and ability").click()
    page.get_by_role("button", name="Use warrior’s ability").dblclick()
    press(page, "Use warrior’s ability")
    press(page, "End turn")
    held[0].continue_()
    expect(page.locator(".duel-turn")).to_contain_text("Waiting for")
    assert duel.sight(0)["beat"] == 2


def test_a_referee_comes_back_to_a_game_as_an_onlooker_and_can_take_back_a_draw(served, devices):
    duel = Duel.begun(served, "generals")
    duel.move(0, "muster", army={"tank": 1})
    page = devices.seat(duel.event, "referee", "table-1/")
    secret = page.get_by_text("Your army: General, Tank.").first
    page.locator(".duel-sides .player-0").click()
    expect(secret).to_be_visible()
    page.reload()
    assert not secret.is_visible()
    expect(settled(page).locator("#watch")).to_have_attribute("aria-pressed", "true")
    press(page, "Call a draw")
    confirm(page)
    press(page, "Take back the draw")
    expect(page.locator(f"#duel-{duel.id}")).to_be_visible()


def test_a_request_to_take_back_and_the_result_come_into_view(served, devices):
    duel, first = warriors(served)
    duel.move(first, "random-loss", player=first)
    page = devices.seat(duel.event, duel.armies[1 - first], size=SMALL_PHONE)
    page.locator(".duel-log").scroll_into_view_if_needed()
    duel.event.do(duel.armies[first], "duel_take_back")
    expect(page.get_by_role("button", name="Allow")).to_be_in_viewport(ratio=1)
    page.locator(".duel-log").scroll_into_view_if_needed()
    expect(page.get_by_role("button", name="Allow")).to_be_in_viewport(ratio=1)
    duel.event.do(duel.armies[first], "duel_concede")
    expect(page.get_by_role("heading", name="Victory is yours")).to_be_in_viewport(ratio=1)


def test_a_double_tap_does_not_close_the_sheet_that_it_opened(served, devices):
    duel = Duel.begun(served, "warlord-protocol")
    while duel.sight(0)["stage"].startswith("Set"):
        duel.bot_moves()
    page = devices.seat(duel.event, duel.armies[0], size=TABLET)
    page.wait_for_load_state("networkidle")
    page.get_by_role("button", name="Count the decks").dblclick()
    expect(page.locator("#wp-sheet-decks")).to_be_visible()
