import re

from playwright.sync_api import expect

from battles.games.warrior_duels_house.cards import SET
from tests.support import axe
from tests.support.browsers import ONE_HAND, SMALL_PHONE, confirm, scrolls_sideways
from tests.support.games import Duel, beat_of, catch_up, practice_page

GAME = "warrior-duels-house"
# What a newcomer taps, in the order in which the screen asks for it.
TAPS = [
    "#wh-gain button",
    ".wh-held.due button",
    ".wh-meet:visible",
    ".wh-held.ready.defence label",
    ".wh-held.ready button.wh-card",
    ".wh-held.weaker:not(.unplayable) button.wh-card",
    "#wh-end",
]


def tap(page, control):
    asks = control.get_attribute("data-confirm")
    control.click()
    if asks:
        confirm(page)


def make_a_move(page):
    """By taps alone. Gives once the page shows it."""
    beat = beat_of(page)
    expect(page.locator(".just-played")).to_have_count(0)
    while True:
        selector = next(each for each in TAPS if page.locator(each).count())
        tap(page, page.locator(selector).first)
        if not selector.endswith("label"):
            expect(page.locator(".duel")).not_to_have_attribute("data-beat", str(beat))
            return


def test_a_newcomer_plays_the_bot_to_the_end_by_taps_alone(server, devices):
    page = practice_page(devices, server.site, GAME, "bots", size=ONE_HAND)
    page.locator("#wh-offer-alaric").dblclick()
    own_turn_or_end = page.locator("#wh-dock.mine, .duel-outcome")
    while own_turn_or_end.wait_for() or not page.locator(".duel-outcome").count():
        assert not scrolls_sideways(page)
        expect(page.locator("#wh-end")).to_be_attached()
        make_a_move(page)
    expect(page.locator(".duel-outcome")).to_contain_text("has no Stamina, Strength or Speed")


def test_the_goal_is_in_view_on_the_smallest_phone(server, devices):
    page = practice_page(devices, server.site, GAME, "bots", size=SMALL_PHONE)
    page.locator("#wh-offer-alaric").click()
    expect(page.locator("#wh-dock.mine #wh-note")).to_contain_text("To win, take all")
    for part in "#wh-note", "#wh-end":
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert not scrolls_sideways(page)


def test_two_phones_fight_it_out_in_a_campaign(devices, served):
    duel = Duel.begun(served, GAME)
    phones = duel.phones(devices)
    for page, warrior in zip(phones, ["lagertha", "fuji-nagato"], strict=True):
        page.locator(f"#wh-offer-{warrior}").click()
    expect(phones[0].locator(".wh-hand")).to_be_visible()
    for _ in range(10):
        seen = duel.sight(0)
        page = phones[seen["view"]["go"]["player"]]
        catch_up(page, seen["beat"])
        make_a_move(page)
    duel.play_out()
    [winner] = duel.sight(0)["outcome"]["winners"]
    for page in phones:
        expect(page.locator(".duel-outcome")).to_be_visible()
    duel.assert_won_by(winner)


def test_a_shared_tablet_holds_one_hand_at_a_time_and_none_between_turns(devices, served):
    page = practice_page(devices, served, GAME, size=SMALL_PHONE)
    for number, warrior in enumerate(["fuji-nagato", "alaric"]):
        expect(page.locator(f"#side-1-{number}")).to_be_visible()
        page.locator(f"#wh-offer-{warrior}").click()
    for _ in range(2):
        expect(page.locator(".curtain button")).to_be_in_viewport()
        assert "wh-held" not in page.content()
        page.locator(".curtain button").click()
        expect(page.locator(".wh-hand")).to_be_visible()
        own = page.locator(".wh-warrior.active summary > span").inner_text()
        rivals = "Barbarian" if "Fuji" in own else "Ninja"
        expect(page.locator(".wh-warrior.active")).to_be_in_viewport()
        assert axe.faults(page) == []
        held = re.findall(r'id="wh-held-([\w-]+)"', page.content())
        assert held
        assert rivals not in {SET.cards[card].faction for card in held}
        expect(page.locator(".just-played")).to_have_count(0)
        page.locator(".duel-sides [aria-pressed=false]").click()
        expect(page.locator(".duel-table")).to_have_css("opacity", "0")
        page.keyboard.press("Escape")
        page.locator("#wh-rules").scroll_into_view_if_needed()
        tap(page, page.locator("#wh-end"))


def test_the_movers_page_ends_a_turn_that_is_out_of_time(devices, served):
    duel = Duel.begun(served, GAME)
    duel.move(0, "timer", seconds=30)
    for player in 0, 1:
        duel.move(player, "choose", warrior="alaric")
    page = devices.seat(duel.event, duel.armies[duel.sight(0)["view"]["go"]["player"]])
    expect(page.locator(".duel-log")).to_contain_text("time is up", timeout=90_000)
