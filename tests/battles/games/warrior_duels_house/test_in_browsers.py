import re

from playwright.sync_api import expect

from battles.games.warrior_duels_house.cards import SET
from tests.support.browsers import ONE_HAND, confirm, scrolls_sideways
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


def test_a_newcomer_plays_the_bot_to_the_end_by_taps_alone(devices, server):
    page = practice_page(devices, server.site, GAME, "bots", size=ONE_HAND)
    page.locator("#wh-offer-alaric").click()
    own_turn_or_end = page.locator("#wh-dock.mine, .duel-outcome")
    while own_turn_or_end.wait_for() or not page.locator(".duel-outcome").count():
        assert not scrolls_sideways(page)
        expect(page.locator("#wh-end")).to_be_attached()
        make_a_move(page)
    expect(page.locator(".duel-outcome")).to_contain_text("has no Stamina, Strength or Speed")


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
    page = practice_page(devices, served, GAME)
    for number, warrior in enumerate(["fuji-nagato", "alaric"]):
        expect(page.locator(f"#side-1-{number}")).to_be_visible()
        page.locator(f"#wh-offer-{warrior}").click()
    for _ in range(2):
        expect(page.locator(".curtain")).to_be_visible()
        assert "wh-held" not in page.content()
        page.locator(".curtain button").click()
        own = page.locator(".wh-warrior.active summary > span").inner_text()
        rivals = "Barbarian" if "Fuji" in own else "Ninja"
        expect(page.locator(".wh-hand")).to_be_visible()
        held = re.findall(r'id="wh-held-([\w-]+)"', page.content())
        assert held
        assert rivals not in {SET.cards[card].faction for card in held}
        expect(page.locator(".just-played")).to_have_count(0)
        tap(page, page.locator("#wh-end"))
