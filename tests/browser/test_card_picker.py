from playwright.sync_api import expect

from battles.games.warlord_protocol.warlords import FACTION_OF
from tests.battles.test_card_lists import GOOD, PROTOCOL, TERRA, upload
from tests.support.browsers import press
from tests.support.games import practice_page


def send(page, kind, /, **fields):
    page.locator(".game").evaluate(
        "(game, detail) => game.dispatchEvent(new CustomEvent('move', { bubbles: true, detail }))",
        {"type": kind, **fields},
    )


def terra_form(page):
    """Sets the game up, and opens the sheet for a free troop."""
    for number, kingdom in enumerate(["Terra", "Theridom"]):
        expect(page.locator(f"#side-1-{number}")).to_be_visible()
        send(page, "ready", kingdom=kingdom)
    expect(page.locator("#terra-conjure")).to_be_attached()
    open_sheet(page)
    return page.locator("#terra-conjure")


def open_sheet(page):
    page.locator("#terra-conjure-sheet").evaluate(
        "at => { for (; at; at = at.parentElement.closest('details')) at.open = true }"
    )


def test_in_terra_a_card_is_typed_once_or_comes_from_the_list(devices, served):
    upload(served, GOOD)
    page = practice_page(devices, served, TERRA)
    form = terra_form(page)
    form.get_by_label("Name").fill("Ogre <b>")
    form.get_by_role("spinbutton", name="Attack").fill("7")
    press(form, "Put it into play")
    expect(page.locator(".duel-log")).to_contain_text("Ogre <b> (attack 7")

    page.reload()
    open_sheet(page)
    attack = form.get_by_role("spinbutton", name="Attack")
    press(form, "Ogre <b>")
    expect(attack).to_have_value("7")
    form.get_by_label("Name").fill("pik")
    press(form, "Pikeman")
    expect(attack).to_have_value("2")
    press(form, "Put it into play")
    expect(page.locator(".duel-log")).to_contain_text("Pikeman (attack 2, health 3, speed 2)")


def test_in_protocol_a_card_picked_by_name_is_played_at_once(devices, served):
    upload(served, "Name,Kind,Cost,Defense\nGreat wall,Fortification,5,8", PROTOCOL)
    page = practice_page(devices, served, PROTOCOL)
    warlords = list(FACTION_OF)
    for warlord in warlords[0], warlords[-1]:
        send(page, "choose", warlord=warlord)
        expect(page.locator(".duel-log")).to_contain_text(warlord)
    press(page, "Begin the game")
    page.locator("[data-move*=command]").first.click()
    expect(page.locator(".duel-stage")).to_contain_text("Command")
    sheet, played = page.locator("#wp-sheet-play"), page.locator(".duel-log li")

    page.locator("[data-sheet=play]").click()
    sheet.get_by_role("textbox").fill("Rifles")
    press(sheet, "Infantry with attack 3")
    expect(played.filter(has_text="infantry with attack 3")).to_have_count(1)
    for name in "Rifles · attack 3", "Great wall · defence 8":
        page.locator("[data-sheet=play]").click()
        press(sheet, name)
    expect(played.filter(has_text="infantry with attack 3")).to_have_count(2)
    expect(played.filter(has_text="fortification with defence 8")).to_have_count(1)
    page.locator("[data-sheet=play]").click()
    sheet.get_by_role("textbox").fill("great wall")
    sheet.get_by_role("textbox").press("Enter")
    expect(played.filter(has_text="fortification with defence 8")).to_have_count(2)


def test_enter_plays_the_clubs_card_once_its_list_has_come_whatever_was_remembered(devices, served):
    devices.tolerate("ERR_FAILED")
    upload(served, GOOD + "Halberdier,Troop,1,2,3,2,no,,\n")
    page = practice_page(devices, served, TERRA)
    mistake = {"form": "troop", "name": "Pikeman", "values": {"card.attack": 1, "card.health": 1}}
    page.evaluate(
        "([key, cards]) => localStorage.setItem(key, JSON.stringify({ format: 1, cards }))",
        [f"cards:{TERRA}", [mistake]],
    )
    page.route("**/cards/*.json", lambda route: route.abort())
    page.reload()
    form = terra_form(page)
    name, log = form.get_by_label("Name"), page.locator(".duel-log")
    name.fill("Fire drake")
    name.press("Enter")
    expect(page.get_by_text("card list has not arrived")).to_be_visible()
    page.unroute("**/cards/*.json")
    name.fill("Halb")
    expect(form.get_by_role("button", name="Halberdier")).to_be_visible()
    name.fill("pikeman")
    name.press("Enter")
    expect(log).to_contain_text("Pikeman (attack 2, health 3, speed 2)")
    expect(log).not_to_contain_text("Fire drake")

    expect(name).to_have_value("")
    open_sheet(page)
    form.get_by_role("spinbutton", name="Attack").fill("5")
    name.fill("Pikeman")
    name.press("Enter")
    expect(log).to_contain_text("Pikeman (attack 5, health 3, speed 2)")
    expect(name).to_have_value("")
    open_sheet(page)
    press(form, "Pikeman")
    expect(form.get_by_role("spinbutton", name="Attack")).to_have_value("2")
