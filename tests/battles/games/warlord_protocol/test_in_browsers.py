from playwright.sync_api import expect

from tests.battles.games.warlord_protocol.table import WARLORDS
from tests.support.axe import faults
from tests.support.browsers import SMALL_PHONE, press, scrolls_sideways
from tests.support.games import Duel, beat_of, catch_up, practice_page

GAME = "warlord-protocol"


def play(page, *buttons, exact=True):
    """Taps the buttons in turn. The last makes a move that the next must wait for."""
    beat = beat_of(page)
    for button in buttons:
        press(page, button, exact)
    catch_up(page, beat + 1)
    expect(page.locator(".game [aria-busy]")).to_have_count(0)


def lay(page, card):
    cards = page.locator(".wp-card").count()
    press(page, "Play")
    press(page, card)
    expect(page.locator(".wp-card")).to_have_count(cards + 1)


def scores(page, player):
    """Coins, points in territories, and defence."""
    return page.locator(f"#wp-board-{player} .wp-scores b")


def test_two_phones_fight_a_battle_to_its_end(served, devices):
    devices.tolerate("409")
    duel = Duel.begun(served, GAME)
    war_room, pages = devices.seat(duel.event, "war-room"), duel.phones(devices)
    first = duel.sight(0)["view"]["setup"]["choosing"]
    loser, winner = pages[first], pages[1 - first]
    banner = war_room.locator(f"war-map [data-army='{duel.armies[first]}']")
    expect(banner).to_have_count(1)

    play(loser, "Amirah medium")
    press(winner, "Ayden low")
    expect(winner.locator("#toast")).to_contain_text("Choosing Warlords: two players take")
    play(winner, "Karia low")
    expect(winner.get_by_text("Anyone may look through a discard pile")).to_be_visible()
    play(winner, "Begin the game")

    expect(loser.locator(".duel-stage")).to_have_text("Turn 1 · Start")
    play(loser, "On to Command")
    lay(loser, "Fortification with defence 3")
    play(loser, "Play", "Territory worth 4")
    play(loser, "Void", "Void a card that is not on this screen")
    for _ in range(2):
        press(loser, "Gain 1 resource")
    play(loser, "On to Recruitment")
    press(loser, "Recruit")
    loser.get_by_role("checkbox", name="Legacy Militia").check()
    assert faults(loser) == []
    play(loser, "Cost 2")
    expect(scores(winner, first)).to_have_text(["9", "4", "3"])
    play(loser, "On to End")
    play(loser, "End turn")

    expect(winner.locator(".duel-turn")).to_have_text("Your move")
    play(winner, "On to Command")
    for attack in 6, 2, 4:
        lay(winner, f"Infantry with attack {attack}")
    target = f"Attack {duel.sight(0)['players'][first]['name']}"
    winner.get_by_role("radio", name="2 Infantry").check()
    assert faults(winner) == []
    play(winner, target)
    expect(scores(winner, first)).to_have_text(["9", "4", "1"])
    winner.get_by_role("radio", name="2 Infantry").check()
    press(winner, target)
    expect(winner.locator("#override")).to_contain_text("each infantry attacks once a turn")
    press(winner, "Leave it")
    winner.get_by_role("radio", name="4 Infantry").check()
    play(winner, target)
    expect(scores(loser, first)).to_have_text(["6", "4", "0"])
    play(winner, target)
    assert not any(scrolls_sideways(page) for page in pages)
    play(winner, "End")
    press(winner, "End the game")

    for page in pages:
        expect(page.locator(".duel-outcome")).to_contain_text("no coins at the end of a turn")
    expect(banner).to_have_count(0)
    duel.assert_won_by(1 - first)


def test_a_sheet_outlasts_a_rivals_move_and_a_bioweapon_is_slain_on_the_smallest_phone(
    served, devices
):
    duel = Duel.begun(served, GAME)
    first = duel.sight(0)["view"]["setup"]["choosing"]
    duel.move(first, "choose", warlord="Amirah")
    duel.move(1 - first, "choose", warlord="Karia")
    duel.move(first, "begin")
    duel.move(first, "phase", phase="command")
    page = devices.seat(duel.event, duel.armies[first], size=SMALL_PHONE)

    press(page, "Set the health of the left bioweapon")
    press(page, "Health 5")
    lay(page, "Infantry with attack 1")
    press(page, "Options")
    press(page, "Raise attack")
    expect(page.locator(".wp-card.infantry b")).to_have_text("2")
    play(page, "Activate")
    play(page, "Attack the left bioweapon")
    expect(page.locator("#wp-space-left .wp-health")).to_have_text("3 of 5")

    press(page, "Ability")
    page.get_by_role("radio", name="Left").check()
    page.get_by_role("spinbutton", name="Amount").fill("3")
    duel.move(1 - first, "claim", points=2)
    expect(page.get_by_role("button", name="Worth 2")).to_be_visible()
    assert page.locator("#wp-sheet-ability:modal").count() == 1
    play(page, "Damage")
    expect(page.locator("#wp-reward")).to_contain_text("1 bioweapon eliminated")
    play(page, "Ability", "Worth 2")
    play(page, "Ability", "Steal")
    expect(scores(page, first)).to_have_text(["11", "2", "0"])
    assert not scrolls_sideways(page)

    press(page, "Count the decks")
    page.mouse.click(160, 5)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_six_share_a_tablet_through_the_endgame(served, devices):
    page = practice_page(devices, served, GAME, players=6)
    for warlord in WARLORDS:
        play(page, warlord, exact=False)
    play(page, "Begin the game")
    expect(page.locator(".wp-supply dd")).to_have_text(["90", "0", "84", "34", "42"])
    leader = page.locator(".wp-own h3").text_content()

    play(page, "On to Command")
    lay(page, "Infantry with attack 3")
    page.locator(".wp-board:has(.tag) .wp-aim").click()
    expect(page.locator(".wp-board:has(.tag) .coin")).to_have_text("7")
    press(page, "Count the decks")
    press(page, "The main deck has run out")
    expect(page.locator("#wp-endgame")).to_contain_text("The main deck has run out.")
    assert faults(page) == []
    for _ in range(5):
        play(page, "End")
        play(page, "End turn")
    play(page, "End")
    press(page, "End the game")
    expect(page.locator(".duel-outcome")).to_contain_text(f"{leader} wins")
    expect(page.locator(".duel-outcome")).to_contain_text("The best score is 13.")
