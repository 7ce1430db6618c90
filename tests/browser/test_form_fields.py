"""What a form's fields become, in an action and in a game's move."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import press
from tests.support.hands import open_pane

FORM = """
<div data-moves='{"type": "duel_move"}' data-loose="">
  <form data-KIND='{"type": "try", "card": {"kind": "troop", "cost": 1}}'>
    <input name="card|cost" type="number" value="3">
    <input name="card|kind" value="">
    <input name="card|stops|magic" type="checkbox">
    <input name="card|targets[]" type="checkbox" value="4" data-number checked>
    <input name="card|targets[]" type="checkbox" value="5" data-number>
    <input name="card|targets[]" type="number" value="0">
    <input name="rolls[]" value="">
    <input name="effect|amount" value="">
    <input name="note" value="private" data-unsent>
    <button name="side" value="heads">Try it</button>
  </form>
</div>
"""
LOAD_GAME_SCRIPT = """async () => {
  await import(new URL("games/table.js", document.querySelector("script[src$='page.js']").src));
}"""
CARD = {"cost": 3, "stops": {"magic": False}, "targets": [4, 0]}
REST = {"type": "try", "rolls": [], "side": "heads"}


@pytest.fixture
def send(served, devices):
    def send(kind, separator):
        phone = devices.seat(served.small_war(), "red-1")
        phone.route("**/act", lambda route: route.fulfill(json={"ok": True}))
        phone.evaluate(LOAD_GAME_SCRIPT)
        form = FORM.replace("KIND", kind).replace("|", separator)
        phone.evaluate("form => document.body.insertAdjacentHTML('afterbegin', form)", form)
        with phone.expect_request("**/act") as sent:
            press(phone, "Try it")
        return {key: value for key, value in sent.value.post_data_json.items() if key != "id"}

    return send


def test_an_action_nests_by_slashes_and_sends_empty_fields_as_null(send):
    assert send("act", "/") == REST | {"card": CARD | {"kind": None}, "effect": {"amount": None}}


def test_a_move_nests_by_dots_and_leaves_empty_fields_out(send):
    assert send("move", ".")["move"] == REST | {"card": CARD | {"kind": "troop"}}


def test_a_form_is_emptied_though_a_redraw_took_its_choice_away_before_the_receipt(served, devices):
    war = served.small_war()
    phone = devices.seat(war, "red-overlord")
    held = []
    phone.route("**/act", lambda route: held.append(route))
    open_pane(phone, "orders").get_by_text("Offer a pact").click()
    phone.locator("#pact [name=faction]").select_option("blue")
    phone.get_by_label("Make it open").check()
    press(phone, "Offer it")
    war.do("red-overlord", "offer_pact", faction="blue", open=True)
    expect(phone.locator("#offer-red-blue")).to_be_visible()
    held[0].fulfill(json={"id": "held", "type": "offer_pact", "at": "2030-01-01T00:00:00Z"})
    expect(phone.locator("#toast")).to_contain_text("offered")
    expect(phone.locator("[name=open]")).not_to_be_checked()
