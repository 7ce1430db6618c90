"""What people do on the pages, and what they see there."""

from playwright.sync_api import expect

from tests.support.browsers import confirm, press, settled


def seal(phone, command, to=None):
    """The three taps, without waiting for an answer."""
    form = phone.locator("#orders")
    form.locator("label", has=phone.get_by_role("radio", name=command, exact=True)).click()
    if to:
        form.locator(".destinations label", has_text=to).click()
    press(phone, "Seal:", exact=False)


def order(phone, turn, command, to=None):
    shows_turn(phone, turn)
    seal(phone, command, to)
    expect(phone.locator(".delivery")).to_contain_text(f"Sealed for turn {turn} at")


def shows_turn(page, turn):
    expect(page.locator(".clock-turn")).to_contain_text(f"Turn {turn} of")


def ring(desk, turn):
    shows_turn(desk, turn)
    press(desk, "Ring the bell")
    confirm(desk)


def open_tab(desk, name):
    with desk.expect_navigation():
        desk.get_by_role("navigation").get_by_role("link", name=name, exact=True).click()
    return settled(desk)


def record_result(desk, fallen, victor):
    """The three taps."""
    form = desk.locator("form.result")
    for question, army in ("Who fell?", fallen), ("To whom?", victor):
        choice = form.get_by_role("group", name=question).locator("label", has_text=army)
        choice.click()
        if desk.get_by_role("dialog").is_visible():  # Another desk has just moved it.
            confirm(desk)
        expect(choice.locator("input")).to_be_checked()
    press(form, "Record the result")


def stands_in(page, army, province):
    banner = page.locator(f'#map .banner[data-army="{army}"]')
    if province:
        expect(banner).to_have_attribute("data-province", province)
    else:
        expect(banner).to_have_count(0)


def open_pane(phone, name):
    """One of the tabs of a player's page that the map fills."""
    phone.locator(f"#tab-{name}").click()
    return phone.locator(f"#pane-{name}")


def ring_of(phone, province):
    """The middle of the ring by which a province is tapped."""
    box = phone.locator(f'[data-target="{province}"]').bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
