"""What players who are far apart do on their pages: sign up, pick, find a time, call a judge."""

from playwright.sync_api import expect

from tests.support.browsers import SMALL_PHONE, outside, press, settled
from tests.support.hands import open_pane


def sign_up(devices, event, name, zone, decks=(), discord_id="", size=SMALL_PHONE):
    """Gives the page of a new device in that zone, which fills the zone in by itself."""
    phone = devices.blank(size, timezone_id=zone, locale="en-GB")
    phone.goto(f"{outside(event.site)}/join/{event.lobby_code}")
    form = phone.locator("#joining")
    form.get_by_label("Your name").fill(name)
    for deck in decks:
        form.get_by_label(deck).check()
    expect(form.get_by_label("Your time zone")).to_have_value(zone)
    if discord_id:
        _unfold(form.locator("#afar-joining")).get_by_label("Discord user id").fill(discord_id)
    press(form, "Join")
    expect(settled(phone).locator("#waiting")).to_contain_text(f"You are in, {name}")
    return phone


def start_draft(desk, captains, minutes):
    """On the desk's Lobby page. `captains` has a player's name for each faction's id."""
    form = _unfold(desk.locator("#new-draft"))
    for faction, name in captains.items():
        choices = form.locator(f'[name="captains/{faction}"]')
        choices.select_option(choices.locator("option", has_text=name).get_attribute("value"))
    form.get_by_label("Minutes for each pick").fill(str(minutes))
    press(form, "Start the draft")
    expect(desk.locator("#draft")).to_be_visible()


def pick(page, name):
    """Waits until it is this captain's pick."""
    press(page, f"Pick {name}")
    expect(page.locator("#pool").get_by_text(name, exact=True)).to_have_count(0)


def type_times(phone, *times):
    """Each is like "2030-06-05T21:00", by the device's clock. Gives the form."""
    form = _unfold(_pane(phone, "battles").locator(".game-times details").first)
    for field, time in zip(form.locator("[type=datetime-local]").all(), times, strict=False):
        field.fill(time)
    return form


def offer_times(phone, *times, note=""):
    form = type_times(phone, *times)
    form.get_by_label("A note").fill(note)
    with phone.expect_response("**/act") as answer:
        press(form, "Offer these times")
    assert answer.value.ok, answer.value.text()


def accept_time(phone, number=1):
    """Counting from the earliest that is on offer."""
    offer = _pane(phone, "battles").locator(".offered-time").nth(number - 1)
    press(offer, "That time suits me")
    expect(offer.get_by_role("button", name="That time suits me")).to_have_count(0)


def call_judge(phone, message=""):
    form = _unfold(_pane(phone, "more").locator("#judge"))
    form.get_by_label("What is it about?").fill(message)
    press(form, "Send the call")
    expect(phone.locator("#calling")).to_be_visible()


def _pane(phone, name):
    has_tabs = phone.locator(f"#tab-{name}").is_visible()
    shown = phone.locator(f"#pane-{name}")
    return open_pane(phone, name) if has_tabs and not shown.is_visible() else shown


def _unfold(fold):
    if fold.get_attribute("open") is None:
        fold.locator("summary").first.click()
    return fold
