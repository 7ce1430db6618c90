from playwright.sync_api import expect

from tests.support.axe import faults
from tests.support.browsers import SMALL_PHONE, confirm, press, scrolls_sideways
from tests.support.games import Duel, beat_of, catch_up, practice_page

GAME = "warrior-duels"


def play(page, button):
    beat = beat_of(page)
    press(page, button)
    catch_up(page, beat + 1)
    expect(page.locator(".game [aria-busy]")).to_have_count(0)


def tick(page, name, role="checkbox"):
    page.get_by_role(role, name=name, exact=True).check()


def enter(page, name, number):
    page.get_by_role("spinbutton", name=name, exact=True).fill(str(number))


def draw_and_end(page, cards):
    press(page, f"Draw {cards}")
    expect(page.locator("#wd-draw")).to_be_disabled()
    play(page, "End turn")


def points(page, player):
    return page.locator(f"#wd-warrior-{player} .wd-value")


def ready(duel, attributes):
    """Gives the players in the order of play."""
    for player in 0, 1:
        duel.move(player, "ready", stamina=attributes, strength=attributes, speed=attributes)
    first = duel.sight(0)["view"]["go"]["player"]
    return first, 1 - first


def test_two_phones_fight_a_battle_to_its_end(served, devices):
    devices.tolerate("409")
    duel = Duel.begun(served, GAME)
    war_room, pages = devices.seat(duel.event, "war-room"), duel.phones(devices)
    for page in pages:
        for attribute in "Stamina", "Strength", "Speed":
            enter(page, attribute, 3)
        press(page, "Ready to duel")
    expect(pages[0].locator("#wd-table")).to_be_visible()
    first = duel.sight(0)["view"]["go"]["player"]
    winner, loser = pages[first], pages[1 - first]
    banner = war_room.locator(f"war-map [data-army='{duel.armies[1 - first]}']")
    expect(banner).to_have_count(1)

    press(winner, "Torso")
    enter(winner, "Damage", 4)
    press(winner, "Raise Damage")
    play(winner, "Play attack")
    draw_and_end(winner, 1)

    expect(loser.locator(".duel-turn")).to_have_text("Your move")
    expect(loser.locator(".wd-pending")).to_contain_text(["−1", "−3", "−1"])
    tick(loser, "Torso, left")
    press(loser, "End turn")
    expect(loser.get_by_role("dialog")).to_contain_text("defence card is marked but not played")
    loser.keyboard.press("Escape")
    expect(loser.get_by_role("spinbutton", name="Damage stopped")).to_have_value("1")
    assert faults(loser) == []
    play(loser, "Play defence")
    expect(loser.locator(".wd-phases [aria-current]")).to_have_text("Defence")
    tick(loser, "Torso, left, just defended")
    press(loser, "Play attack")
    expect(loser.locator("#override")).to_contain_text("Areas just defended: your first attack")
    press(loser, "Leave it")
    press(loser, "Draw 1")
    expect(loser.get_by_role("dialog")).to_contain_text("attack card is marked but not played")
    confirm(loser)
    expect(loser.locator("#wd-draw")).to_be_disabled()
    play(loser, "End turn")
    expect(points(winner, 1 - first)).to_have_text(["2", "1", "2"])

    expect(winner.locator(".duel-turn")).to_have_text("Your move")
    press(winner, "Head")
    tick(winner, "Upper body, right")
    tick(winner, "Head", "radio")
    enter(winner, "Damage", 5)
    tick(winner, "Concealed")
    play(winner, "Play attack")
    expect(winner.locator(".wd-card")).to_contain_text("Head and right upper body")
    draw_and_end(winner, 1)

    expect(loser.locator(".duel-turn")).to_have_text("Your move")
    expect(loser.locator(".wd-card")).to_have_text("1 ? Concealed")
    assert "right upper body" not in loser.content()
    assert not any(scrolls_sideways(page) for page in pages)
    press(loser, "Feet")
    play(loser, "Play defence")
    press(loser, "Draw 1")
    expect(loser.locator("#wd-draw")).to_be_disabled()
    press(loser, "End turn")

    for page in pages:
        expect(page.locator(".duel-outcome")).to_contain_text("no Stamina, Strength or Speed")
    expect(banner).to_have_count(0)
    duel.assert_won_by(first)


def test_a_tactic_and_its_effects_are_played_on_the_smallest_phone(served, devices):
    devices.tolerate("409")
    duel = Duel.begun(served, GAME)
    duel.move(0, "timer", seconds=600)
    first, second = ready(duel, 1)
    page = devices.seat(duel.event, duel.armies[first], size=SMALL_PHONE)
    expect(page.locator("#wd-clock")).to_contain_text(":")
    expect(page.get_by_role("button", name="Time is up")).to_be_hidden()

    tick(page, "Dead card", "radio")
    enter(page, "Needs Speed", 2)
    play(page, "Discard dead card")
    tick(page, "Tactic", "radio")
    tick(page, "Venue", "radio")
    page.get_by_label("Card’s name").fill("<b>Bog</b>")
    play(page, "Play tactic")
    expect(page.locator("#wd-venue")).to_contain_text("<b>Bog</b>")
    play(page, "End turn")
    expect(page.locator("#wd-reminder")).to_have_text("You still have 2 cards to draw.")

    page.get_by_text("Card effects and ability").click()
    press(page, "Draw a card")
    press(page, "One combat action more")
    expect(page.locator("#wd-combat")).to_have_text("2 Combat")
    expect(page.locator(f"#wd-warrior-{first}")).to_contain_text("Hand 9")
    assert not scrolls_sideways(page)

    lower = page.locator(f"#wd-warrior-{second} .less")
    lower.evaluate_all("buttons => buttons.forEach((button) => button.click())")
    expect(page.locator("#toast")).to_contain_text("that would end the game")
    expect(points(page, second)).to_have_text(["0", "0", "1"])
    lower.nth(2).click()
    expect(page.get_by_role("dialog")).to_contain_text("last point")
    assert duel.sight(first)["outcome"] is None
    confirm(page)
    expect(page.locator(".duel-outcome")).to_be_visible()
    duel.assert_won_by(first)


def test_a_shared_tablet_keeps_a_concealed_attack_and_an_unplayed_card_from_the_next_player(
    served, devices
):
    page = practice_page(devices, served, GAME)
    press(page, "Ready to duel")
    expect(page.locator("#wd-ready-1")).to_be_visible()
    press(page, "Ready to duel")
    tick(page, "Feet, left")
    tick(page, "Concealed")
    play(page, "Play attack")
    press(page, "Draw 1")
    expect(page.locator("#wd-draw")).to_be_disabled()
    tick(page, "Attack", "radio")
    tick(page, "Head, right")
    play(page, "End turn")

    expect(page.locator(".curtain")).to_be_visible()
    assert "Left foot" not in page.content()
    press(page, "I am", exact=False)
    expect(page.get_by_role("button", name="Play defence")).to_be_visible()
    assert "Left foot" not in page.content()
    expect(page.locator(".wd-zone :checked")).to_have_count(0)
