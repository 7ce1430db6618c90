"""Live pages whose scripts arrive at different times."""

from playwright.sync_api import expect

from tests.support.browsers import settled
from tests.support.games import practice_phones

COUNT_SOCKETS = """
window.sockets = 0;
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); window.sockets++; }
};
"""


def reload_with_idiomorph_late(page):
    """Holds the library back until page.js has run, and gives the sockets opened by then."""
    held = []
    page.add_init_script(COUNT_SOCKETS)
    page.route("**/idiomorph.min.js", lambda route: held.append(route))
    with page.expect_request("**/idiomorph.min.js"):
        page.reload(wait_until="commit")
    page.evaluate("customElements.whenDefined('turn-clock').then(() => {})")
    early = page.evaluate("sockets")
    (request,) = held
    request.continue_()
    return early


def test_a_seat_opens_its_socket_only_once_it_can_show_a_briefing(served, devices):
    war = served.small_war()
    phone = devices.seat(war, "red-1")
    assert reload_with_idiomorph_late(phone) == 0
    war.do("referee", "announce", text="Five minutes")
    expect(phone.get_by_text("Five minutes")).to_be_visible()


def test_a_practice_table_opens_its_socket_only_once_it_can_show_a_move(served, devices):
    phone, _ = practice_phones(devices, served, "generals")
    assert reload_with_idiomorph_late(phone) == 0
    expect(settled(phone).get_by_role("button", name="Form this army")).to_be_visible()
