"""A page warns before it is left with an order that is not through, and sends it on return."""

import pytest
from playwright.sync_api import expect

from tests.support.hands import open_pane, seal


def on_the_form(page):
    seal(page, "Stand")


def on_the_list(page):
    open_pane(page, "orders").locator("#orders select").first.select_option("stand ")
    page.locator("#seal").click()


def in_the_plan(page):
    open_pane(page, "orders").locator("#plan select").first.select_option("stand ")


def on_a_card(page):
    page.get_by_label("Type it, and press Enter").fill("red1 s")
    page.keyboard.press("Enter")


def warns(page):
    return not page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))")


def offline(served, devices, format_name, seat, address, order):
    devices.tolerate("ERR_FAILED", "409")
    war = served.small_war(format=format_name)
    page = devices.seat(war, seat, address)
    assert not warns(page)
    page.route("**/act", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        order(page)
    return war, page


def reopen(page):
    """Leaves in spite of the browser's question, and comes back with a signal."""
    address, asked = page.url, []
    page.once("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.goto("about:blank")
    assert asked == ["beforeunload"]
    page.unroute("**/act")
    with page.expect_response("**/act"):
        page.goto(address)


@pytest.mark.parametrize(
    ("format_name", "seat", "order"),
    [("classic", "red-1", on_the_form), ("online", "red-overlord", on_the_list)],
)
def test_a_sealed_order_is_sent_when_the_page_is_next_opened(
    served, devices, format_name, seat, order
):
    war, page = offline(served, devices, format_name, seat, "", order)
    reopen(page)
    expect(page.get_by_text("Sealed").locator("visible=true").first).to_be_visible()
    assert sum(bool(row["counted"]) for row in war.briefing()["intake"]) == 1
    assert not warns(page)


def test_it_is_not_taken_for_a_later_turn(served, devices):
    war, page = offline(served, devices, "classic", "red-1", "", on_the_form)
    war.ring()
    reopen(page)
    expect(page.locator(".advice")).to_contain_text("was not taken")
    assert war.briefing("red-1")["order"] is None


@pytest.mark.parametrize(
    ("seat", "address", "order"),
    [("red-overlord", "", in_the_plan), ("referee", "cards/", on_a_card)],
)
def test_a_plan_or_a_card_that_is_not_through_warns_too(served, devices, seat, address, order):
    _, page = offline(served, devices, "classic", seat, address, order)
    expect(page.get_by_text("Not sent yet")).to_be_visible()
    assert warns(page)
