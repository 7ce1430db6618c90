from playwright.sync_api import expect

from tests.battles.games.warlords_of_terra.battlefield import AT, troop_card
from tests.support import axe
from tests.support.browsers import SMALL_PHONE, confirm, press, scrolls_sideways
from tests.support.games import Duel, beat_of, catch_up, practice_page

GAME = "warlords-of-terra"


class Hand:
    """A player at their page. Squares are named as they see them, with their own line as row 1."""

    def __init__(self, page, player):
        self.page, self.player = page, player
        self.sheet, self.dock = page.locator(".sheet[open]"), page.locator(".dock")
        page.locator("terra-orders:defined").wait_for(state="attached")

    def number(self, place):
        return 24 - AT[place] if self.player else AT[place]

    def square(self, place):
        return self.page.locator(f"[data-square='{self.number(place)}']")

    def moves_by(self, *taps):
        for tap in taps:
            tap.wait_for()
            beat = beat_of(self.page)
            tap.click()
            catch_up(self.page, beat + 1)
            expect(self.page.locator(".game [aria-busy]")).to_have_count(0)

    def play(self, *buttons):
        self.moves_by(*(self.page.get_by_role("button", name=name, exact=True) for name in buttons))

    def passes(self):
        question = self.page.locator("#terra-pass").get_attribute("data-move")
        press(self.dock, "Pass")
        expect(self.page.locator(f"[data-move='{question}']")).to_have_count(0)

    def type_in(self, name, **numbers):
        self.sheet.get_by_role("textbox", name="Name").fill(name)
        for label, number in numbers.items():
            label = label.replace("_", " ").capitalize()
            self.sheet.get_by_role("spinbutton", name=label, exact=True).fill(str(number))

    def counter(self, name):
        return self.page.locator(f"#terra-side-{self.player} .{name}")


def test_two_phones_fight_a_battle_to_its_end(served, devices):
    devices.tolerate("409")
    duel = Duel.begun(served, GAME)
    war_room, pages = devices.seat(duel.event, "war-room"), duel.phones(devices)
    press(pages[0], "Theridom")
    press(pages[1], "The Exiled")
    first = duel.sight(0)["view"]["active"]
    winner, loser = (Hand(pages[player], player) for player in (first, 1 - first))
    banner = war_room.locator(f"war-map [data-army='{duel.armies[loser.player]}']")
    expect(banner).to_have_count(1)

    winner.play("To Resource", "To Building", "To Summon")
    winner.square("c1").click()
    winner.type_in("Angel", gold_cost=2, attack=20, health=4, speed=4)
    press(winner.sheet, "Summon it")
    expect(winner.page.locator("#override")).to_contain_text("Costs: that takes 2 gold")
    press(winner.page, "Leave it")
    press(winner.sheet, "Lower Gold cost")
    winner.play("Summon it")
    expect(loser.dock).to_contain_text("tap Wait, I respond before they play on")
    expect(winner.dock.locator(".for-rival")).to_be_hidden()
    winner.play("To Tactics")
    expect(winner.counter("gold")).to_have_text("0")
    winner.square("c1").click()
    expect(winner.square("c4")).to_have_attribute("data-mark", "go")
    expect(winner.square("c5")).not_to_have_attribute("data-mark", "go")
    winner.moves_by(winner.square("c4"))
    winner.play("End Tactics", "End turn")

    loser.play("To Resource", "Draw a battle card", "To Summon")
    loser.square("c1").click()
    loser.type_in("Berserker", attack=3, health=4)
    loser.play("Summon it", "To Tactics")
    loser.square("c1").click()
    loser.moves_by(loser.square("c2"))
    expect(winner.square("c4").locator(".incoming")).to_contain_text("−3")
    for page in pages:
        for square in page.locator(".square:has(.incoming)").all():
            box, badge = square.bounding_box(), square.locator(".incoming").bounding_box()
            assert badge["y"] + badge["height"] <= box["y"] + box["height"]
    expect(winner.dock).to_contain_text("Angel deals 20 to Berserker fatal")
    assert axe.faults(winner.page) == []
    winner.passes()
    loser.passes()
    expect(loser.page.locator(".token")).to_have_count(1)
    expect(loser.square("c2").locator(".wounded")).to_have_text("1")
    loser.play("End Tactics", "End turn")

    winner.play("To Resource", "Draw a location", "To Summon", "To Tactics")
    winner.square("c4").click()
    winner.moves_by(winner.square("c5"), winner.page.locator(f"#terra-side-{loser.player}"))
    assert not any(scrolls_sideways(page) for page in pages)
    winner.passes()
    press(loser.dock, "Pass")

    for page in pages:
        expect(page.locator(".duel-outcome")).to_contain_text("health reached 0 in turn 3")
    expect(banner).to_have_count(0)
    duel.assert_won_by(first)


def test_an_item_a_spell_chain_and_a_last_point_of_health_on_the_smallest_phone(served, devices):
    devices.tolerate("409")
    duel = Duel.begun(served, GAME)
    me = duel.sight(0)["view"]["active"]
    for player in 0, 1:
        duel.move(player, "ready", kingdom="Terra")
    duel.move(me, "count", counter="health", by=-18)
    duel.move(me, "advance", to="resource")
    duel.move(me, "draw", deck="none")
    duel.move(me, "advance", to="summon")
    hand = Hand(devices.seat(duel.event, duel.armies[me], size=SMALL_PHONE), me)
    page, priestess = hand.page, hand.square("a5")

    press(hand.dock, "More")
    press(hand.sheet, "Free troop")
    hand.type_in("<b>Priestess</b>", health=4)
    hand.sheet.get_by_label("Square").select_option(str(hand.number("a5")))
    hand.play("Put it into play")
    expect(priestess.locator(".token-name")).to_have_text("<b>Priestess</b>")
    press(hand.dock, "Forge")
    hand.type_in("Staff", attack_bonus=2)
    hand.play("Forge it", "To Tactics")
    priestess.click()
    press(page, "Details")
    hand.play("Equip Staff")
    press(page, "Back")
    expect(priestess.locator(".token-numbers b")).to_have_text(["3", "4"])

    target = int(priestess.locator(".token").get_attribute("data-ref"))
    press(hand.dock, "Cast a spell")
    hand.type_in("Half typed")
    duel.move(1 - me, "conjure", card=troop_card(), square=hand.number("e5"))
    expect(page.locator(".token")).to_have_count(2)
    expect(hand.sheet.get_by_role("textbox", name="Name")).to_have_value("Half typed")
    page.keyboard.press("Escape")
    fire = {"kind": "damage", "amount": 5, "targets": [target]}
    hand.play("End Tactics")
    duel.move(1 - me, "cast", name="Power of Fire", sudden=True, effect=fire)
    expect(hand.dock).to_contain_text("Power of Fire: 5 physical damage to <b>Priestess</b>")
    press(hand.dock, "Sudden spell")
    hand.sheet.get_by_label("Effect").select_option("boost")
    hand.type_in("Healing Shield", absorb_bonus=2)
    hand.sheet.get_by_role("checkbox", name="Priestess").check()
    assert (axe.faults(page), scrolls_sideways(page)) == ([], False)
    hand.play("Cast it")
    expect(hand.dock.locator(".link b")).to_have_text(["Healing Shield", "Power of Fire"])
    duel.move(1 - me, "pass", question=duel.sight(0)["view"]["question"])
    expect(priestess.locator(".wounded")).to_have_text("1")

    page.get_by_label("Lower your health").evaluate("minus => { minus.click(); minus.click(); }")
    expect(page.locator("#toast")).to_contain_text("that would end the game")
    expect(hand.counter("health")).to_have_text("1")
    press(page, "Lower your health")
    expect(page.get_by_role("dialog")).to_contain_text("last point of health")
    assert duel.sight(me)["outcome"] is None
    confirm(page)
    expect(page.locator(".duel-outcome")).to_be_visible()
    duel.assert_won_by(1 - me)


def test_on_a_shared_tablet_a_target_is_tapped_and_the_table_turns_to_whoever_must_answer(
    served, devices
):
    page = practice_page(devices, served, GAME)
    press(page, "Theridom")
    expect(page.locator(".game")).to_contain_text("leads Theridom")
    press(page, "Hellscions")
    me = int(page.locator(".terra[data-acting]").get_attribute("id")[-1])
    hand, rival = Hand(page, me), Hand(page, 1 - me)

    hand.play("To Resource")
    page.get_by_label("Turn 1 mana into 1 power point").check()
    hand.play("To Building")
    press(hand.dock, "Build")
    hand.type_in("Mine", gold_cost=1, gold_a_turn=2)
    hand.play("Build it")
    expect(page.locator(".estate").first).to_contain_text("Collects 3 gold and 1 mana")
    expect(hand.dock.get_by_text("To respond, your rival taps their name")).to_be_visible()
    press(hand.dock, "More")
    press(hand.sheet, "Hero’s skill")
    hand.type_in("Smite", amount=3)
    page.locator(f"#terra-side-{rival.player}").click()
    hand.play("Use it")

    expect(page.locator(f"#terra-{rival.player}")).to_be_visible()
    rival.passes()
    expect(page.locator(f"#terra-{me}")).to_be_visible()
    expect(rival.counter("health")).to_have_text("17")
    expect(hand.counter("power")).to_have_text("0")
