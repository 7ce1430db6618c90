"""Generals and the frame around it, by taps alone."""

from playwright.sync_api import expect

from tests.support import axe, browsers
from tests.support.browsers import ONE_HAND, confirm, press
from tests.support.games import ARMIES, Duel, beat_of, catch_up, practice_page

# A Champion marches down the d file, kills the Scout that meets it, and then the General.
PLANS = (
    [
        "General a10", "Champion d10", "d10 d8", "d8 d6", "d6 d5", "End turn",
        "d5 d4", "d3", "+1 Movement", "d3 f2", "f2 g1", "h1",
    ],
    [
        "General h1", "Scout g1", "Grunt j4", "g1 e1", "End turn", "e1 d2", "End turn",
        "d2 d3", *["End turn"] * 4,
    ],
)  # fmt: skip
OPEN_SQUARES_SHOW = """() => [...document.querySelectorAll(".square.open")].every((square) => {
    const { x, y } = square.getBoundingClientRect();
    return document.elementFromPoint(x + 5, y + 5) === square;
})"""


def tap(page, *squares):
    for square in squares:
        page.locator(f"#square-{square}").tap()


def make(page, move):
    first, _, rest = move.partition(" ")
    if first in ("End", "+1"):
        press(page, move)
    elif first.istitle():
        page.get_by_role("radio", name=first).check()
        tap(page, rest)
    else:
        tap(page, *move.split())


def muster(page, *followers):
    for follower in followers:
        press(page, f"Raise {follower}")
    press(page, "Form this army")
    expect(page.locator(".muster")).to_have_count(0)


def assert_fit_to_use(*pages):
    for page in pages:
        assert not browsers.scrolls_sideways(page)
        assert axe.faults(page) == []


def test_two_phones_play_a_battle_to_its_end_in_a_campaign(devices, served):
    devices.tolerate("409")
    event = served.small_war()
    desk = devices.seat(event, "referee", "settings/")
    desk.get_by_label("Fights are settled with").select_option("generals")
    expect(desk.locator("#toast")).to_have_text("Saved.")
    event.fight_at_the_ford()
    wall = devices.seat(event, "war-room")
    by_army = {army: devices.seat(event, army, size=ONE_HAND) for army in ARMIES}
    for page in by_army.values():
        press(page, "1")
        press(page, "Ready to duel")
    expect(page.locator(".muster")).to_be_visible()
    duel = Duel(event)
    winner, loser = phones = [by_army[army] for army in duel.armies]
    banner = wall.locator(f"war-map [data-army={duel.armies[1]}]")
    expect(banner).to_have_count(1)

    press(loser, "Raise Scout")
    muster(winner, "Champion")
    expect(loser.locator(".duel-log")).to_contain_text("has formed an army")
    expect(loser.locator(".purse")).to_contain_text("9 points left")  # One is for the staked card.
    assert_fit_to_use(loser)
    muster(loser, "Grunt")

    plans = [iter(plan) for plan in PLANS]
    while not (seen := duel.sight(0))["outcome"]:
        player = next(each["number"] for each in seen["players"] if each["waiting"])
        page, move = phones[player], next(plans[player])
        catch_up(page, seen["beat"])
        expect(page.locator(".duel-turn")).to_have_text("Your move")
        if move == "d8 d6":
            tap(page, "d8")
            expect(page.locator(".square.reach")).to_have_count(12)
            expect(page.locator(".plaque:visible")).to_contain_text("Move 2 Damage 3 Health 4")
            tap(page, "d4")
            expect(page.locator("#toast")).to_contain_text("Movement: d4 is too far.")
            assert_fit_to_use(page)
            move = "d6"
        make(page, move)
        expect(page.locator(f".duel[data-beat='{seen['beat']}']")).to_have_count(0)

    expect(winner.locator(".duel-outcome")).to_contain_text("Victory is yours")
    expect(winner.locator("#cards")).to_contain_text("2 resource cards")
    expect(loser.locator("#destroyed")).to_be_visible()
    expect(banner).to_have_count(0)
    duel.assert_won_by(0)


def test_a_referee_moves_for_a_player_who_then_asks_to_take_it_back(devices, served):
    duel = Duel.begun(served, "generals")
    asker, rival = duel.phones(devices)
    duel.move(1, "muster", army={"grunt": 1})
    desk = devices.seat(duel.event, "referee", "battle/", size=ONE_HAND)
    desk.get_by_role("link", name="Open the game").click()
    desk.wait_for_url("**/table-*/")
    press(browsers.settled(desk), f"Act for {duel.sight(0)['players'][0]['name']}")
    muster(desk, "Tank")
    assert_fit_to_use(desk)

    expect(asker.locator(".reserve")).to_contain_text("Tank")
    press(asker, "Take back")
    press(rival, "Allow")
    expect(asker.locator(".muster")).to_be_visible()

    press(desk, "Call a draw")
    confirm(desk)
    press(rival, "Propose a truce")
    press(asker, "Propose a truce")
    expect(desk.locator("h1")).to_have_text("This battle is over")


def test_a_shared_tablet_covers_each_army_and_the_board_works_by_keyboard(devices, served):
    page = practice_page(devices, served, "generals")
    assert_fit_to_use(page)
    for name in "Ann", "Player 2":
        expect(page.locator(".reserve, .duel-log .tag")).to_have_count(0)
        press(page, f"I am {name}")
        muster(page, "Scout")
    for placed in range(4):
        # Player 2 keeps the tablet if they have won the roll.
        if placed or "Ann goes first" in page.locator(".duel-log").inner_text():
            page.locator(".curtain button").click()
        square, beat = page.locator(".square.open").last, beat_of(page)
        square.press("Enter")
        catch_up(page, beat + 1)
    expect(page.locator(".duel-turn")).to_contain_text("to move")
    page.locator("#square-i5").focus()
    for key in "ArrowRight", "ArrowRight", "ArrowDown":
        page.keyboard.press(key)
    expect(page.locator("#square-j4")).to_be_focused()


def test_from_the_front_door_a_phone_reaches_a_game_against_a_bot(devices, served):
    page = devices.blank(ONE_HAND)
    page.goto(browsers.outside(served))
    page.get_by_role("link", name="Practice tables").click()
    page.wait_for_url("**/practice/")
    assert_fit_to_use(page)
    press(page.get_by_role("form", name="Generals"), "A phone each")
    page.wait_for_url("**/practice/*/")
    assert_fit_to_use(browsers.settled(page))
    press(page, "Add a bot")
    muster(page, "Grunt")
    expect(page.locator(".duel-log")).to_contain_text("Bot 2 has formed an army.")
    expect(page.locator(".square.open")).to_have_count(10)


def test_the_squares_to_place_on_come_into_view(devices, served):
    duel = Duel.begun(served, "generals")
    pages = duel.phones(devices, size=(320, 480))
    for page in pages:
        muster(page, "Grunt", "Shield", "Warrior", "Scout", "Tank")
    for _ in pages:
        page = pages[next(each["number"] for each in duel.sight(0)["players"] if each["waiting"])]
        expect(page.locator(".duel-turn")).to_have_text("Your move")
        page.wait_for_function(OPEN_SQUARES_SHOW)
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        page.get_by_role("radio", name="Tank").check()
        page.wait_for_function(OPEN_SQUARES_SHOW)
        beat = beat_of(page)
        page.locator(".square.open").first.tap()
        catch_up(page, beat + 1)
