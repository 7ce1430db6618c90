"""Every game on the smallest phone, with players and cards that have the longest names."""

import pytest
from playwright.sync_api import expect

from tests.support import games
from tests.support.browsers import SMALL_PHONE, press, scrolls_sideways

NAMES = ["W" * 80, "Maximiliana Wolfeschlegelstein " * 2 + "of the Brotherhood"]
SEND = """(game, detail) =>
    game.dispatchEvent(new CustomEvent("move", { bubbles: true, detail }))"""
# Only a name may be shortened, with an ellipsis, and enough of it must be left to read.
MISFITS = """(game, names) => [...game.querySelectorAll("*:not(svg, svg *, select, .unseen)")]
    .filter((each) => each.checkVisibility() && each.clientHeight && each.textContent.trim())
    .filter((each) => each.scrollWidth > each.clientWidth + 4)
    .filter((each) => getComputedStyle(each).textOverflow !== "ellipsis" || each.clientWidth < 32
        || !names.some((name) => each.textContent.trim().endsWith(name)))
    .map((each) => `${each.tagName}.${each.className}: ${each.textContent.trim().slice(-30)}`)"""


class Table:
    def __init__(self, pages):
        self.pages = pages

    @property
    def mover(self):
        return next(
            n for n, page in enumerate(self.pages) if page.locator(".duel-head.mine").count()
        )

    def move(self, player, type, /, **fields):
        page = self.pages[player]
        before = [each.locator(".duel-log").all_text_contents() for each in self.pages]
        page.locator(".game").evaluate(SEND, {"type": type, **fields})
        for each, log in zip(self.pages, before, strict=True):
            expect(each.locator(".duel-log")).not_to_have_text(log)

    def assert_fits(self, *folds):
        """With nothing open, and then with each sheet or fold open in turn."""
        for page in self.pages:
            game = page.locator(".game")
            found = game.evaluate(MISFITS, NAMES)
            for fold in (fold for selector in folds for fold in game.locator(selector).all()):
                fold.evaluate("fold => fold.showModal ? fold.showModal() : fold.open = true")
                found += game.evaluate(MISFITS, NAMES)
                fold.evaluate("fold => fold.close ? fold.close() : fold.open = false")
            assert (found, scrolls_sideways(page)) == ([], False)


@pytest.fixture
def table_of(devices, served, monkeypatch):
    monkeypatch.setattr(games, "NAMES", NAMES)
    return lambda game: Table(games.practice_phones(devices, served, game, size=SMALL_PHONE))


def test_generals_fits(table_of):
    table = table_of("generals")
    for player in 0, 1:
        table.move(player, "muster", army={"berserker": 1, "gladiator": 1})
    table.assert_fits()


def test_warrior_duels_fits(table_of):
    table = table_of("warrior-duels")
    warrior = {"stamina": 12, "strength": 12, "speed": 12, "faction": "Sword Master"}
    for player in 0, 1:
        table.move(player, "ready", name=NAMES[player], **warrior)
    first = table.mover
    table.move(first, "tactic", kind="venue", name=NAMES[0])
    table.move(first, "attack", zones=["head-left"], damage=30, traits=["undodgeable"])
    table.assert_fits("#wd-effects")


def test_warrior_duels_with_house_cards_fits(table_of):
    table = table_of("warrior-duels-house")
    table.assert_fits()
    for player, warrior in enumerate(["alaric", "john-chandos"]):
        table.move(player, "choose", warrior=warrior)
    table.assert_fits("details")


def test_warlord_protocol_fits(table_of):
    table = table_of("warlord-protocol")
    first = table.mover
    table.move(first, "choose", warlord="Augustus & Scar")
    table.move(1 - first, "choose", warlord="Johanna")
    table.assert_fits()
    table.move(first, "begin")
    table.move(first, "phase", phase="command")
    table.move(first, "play", kind="infantry", number=3)
    for player in 0, 1:
        table.move(player, "claim", points=2)
    table.assert_fits("#wp-sheet-ability", "#wp-sheet-void")
    for button in "Void", "Void the infantry with attack 3":
        press(table.pages[first], button)
    expect(table.pages[first].locator(".wp-card.infantry")).to_have_count(0)


def test_warlords_of_terra_fits(table_of):
    table = table_of("warlords-of-terra")
    table.move(0, "ready", kingdom="The Exiled")
    table.assert_fits()
    table.move(1, "ready", kingdom="Hellscions")
    first, name = table.mover, NAMES[0]
    troop = {"name": name, "attack": 10, "health": 12, "speed": 3, "absorb": 1}
    table.move(first, "conjure", card=troop, square=12)
    table.move(1 - first, "conjure", card=troop, square=7)
    table.move(first, "advance", to="resource")
    table.move(first, "draw", deck="none", redirect=True)
    table.move(first, "build", card={"name": name, "gold": 1})
    table.pages[first].locator("#terra-advance").click()
    expect(table.pages[first].locator(".terra")).to_have_attribute("data-phase", "summon")
    table.move(first, "forge", card={"name": name, "kind": "weapon"})
    table.pages[first].locator("#terra-advance").click()
    table.pages[first].locator(".token[data-plans]").click()
    table.assert_fits()
    table.move(first, "march", troop=2, to=12, target=3)
    table.assert_fits("[data-sheet^=troop]", "#terra-piles-sheet", "#terra-summon-sheet")
    for page in table.pages:
        expect(page.locator("#terra-pass")).to_be_in_viewport(ratio=1)
        assert page.locator(".console").bounding_box()["height"] < SMALL_PHONE[1] / 2
