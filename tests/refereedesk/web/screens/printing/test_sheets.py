import html
import re

import pytest

from refereedesk.host import network
from refereedesk.web.screens import addresses
from tests.support.events import cookie_header

SHEETS = ["badges", "maps", "orders", "resources", "tables", "guides", "warlords", "state"]
PAGES = ["print/", *(f"print/{sheet}/" for sheet in SHEETS)]
MARKUP = '<img src=x> "O\'Hara" & {{ b }}'


def words(response):
    assert response.status_code == 200, response.text
    body = response.text.partition("<main")[2]
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", body)).split())


def badges_on_the_laptop(war, monkeypatch, lan, host="localhost:8000", query=""):
    monkeypatch.setattr(network, "lan_addresses", lambda: lan)
    browser = war.browser("referee")
    address = war.address("referee", f"print/badges/{query}")
    return browser.get(address, headers={"Host": host, "Cookie": cookie_header(browser)})


def test_the_pack_is_for_referees_alone(war):
    for page in PAGES:
        for seat in "red-1", "red-overlord", "red-messenger", "war-room", "battle-room":
            assert war.page(seat, page).status_code == 403
        assert war.site.http.get(war.address("referee", page)).status_code == 401


def test_every_link_of_the_index_opens_in_every_phase(site):
    event = site.create(factions=["elves", "dwarves"], armies=1, turns=1)
    index = event.page("referee", "print/").text.partition("<main")[2]
    links = re.findall(r'href="[^"]*/print/([a-z][^"]*)"', index)
    assert {link.partition("/")[0] for link in links} == set(SHEETS)
    for step in (None, {"kind": "start"}, {"kind": "end_turn", "turn": 1}):
        if step:
            event.do("referee", step.pop("kind"), **step)
        assert {event.page("referee", f"print/{link}").status_code for link in links} == {200}


def test_only_badges_hold_codes(war):
    for page in PAGES:
        text = war.page("referee", page).text
        shown = [code for code in war.codes.values() if code in text]
        assert len(shown) == (len(war.codes) if page == "print/badges/" else 0)


def test_names_stay_text_on_every_sheet(war):
    war.do("referee", "configure", name=MARKUP)
    war.do("referee", "name_players", names={"red-1": MARKUP}, warlords={"red-1": MARKUP})
    for page in PAGES:
        assert "<img src=x>" not in war.page("referee", page).text
    for sheet, times in ("warlords", 3), ("state", 2), ("badges", len(war.codes) + 1):
        assert words(war.page("referee", f"print/{sheet}/")).count(MARKUP) == times


def test_one_badge_has_its_own_code_link_and_qr_code(war):
    page = war.page("referee", "print/badges/?seat=blue-2")
    link = f"http://desk.test/join/{war.codes['blue-2']}"
    assert re.findall(r"http://\S+", words(page)) == ["http://desk.test", link]
    assert addresses.qr_code(link) in page.text
    assert war.site.client().get(link).headers["Location"] == war.address("blue-2")


def test_someone_with_two_seats_gets_one_badge(war):
    war.do("referee", "share_seats", faction="red")
    assert war.page("referee", "print/badges/").text.count('class="badge"') == len(war.codes) - 1
    one = words(war.page("referee", "print/badges/?seat=red-messenger"))
    assert "red overlord and messenger" in one.lower()


def test_badges_printed_on_the_laptop_name_its_address_at_the_venue(war, monkeypatch):
    text = badges_on_the_laptop(war, monkeypatch, ["192.168.4.7", "10.0.0.2"]).text
    assert f"http://192.168.4.7:8000/join/{war.codes['red-1']}" in text
    assert "localhost" not in text
    assert "No phone can reach" not in text


@pytest.mark.parametrize(
    ("wanted", "used"), [("10.0.0.2", "10.0.0.2"), ("elsewhere.test", "192.168.4.7")]
)
def test_badges_can_take_another_of_the_laptops_own_addresses(war, monkeypatch, wanted, used):
    query = f"?address=http://{wanted}:8000"
    page = badges_on_the_laptop(war, monkeypatch, ["192.168.4.7", "10.0.0.2"], query=query)
    assert set(re.findall(r"http://([^/\s]+):8000/join/", page.text)) == {used}


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1", "[::1]:80", "0.0.0.0:8000"])
def test_with_no_address_for_phones_badges_warn_and_hold_the_code_alone(war, monkeypatch, host):
    page = badges_on_the_laptop(war, monkeypatch, [], host)
    code = war.codes["red-1"]
    assert "No phone can reach this server" in words(page)
    assert f"{code[:5]} {code[5:]}" in words(page)
    assert "/join/" not in page.text


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ("badges/?seat=red-9", "no seat 'red-9'"),
        ("orders/?seat=referee", "no Warlord's seat 'referee'"),
        ("guides/?role=jester", "no guide for 'jester'"),
    ],
)
def test_asking_for_something_that_is_not_there_names_it(war, page, cause):
    response = war.page("referee", f"print/{page}")
    assert response.status_code == 422
    assert cause in html.unescape(response.text)


def test_the_printed_maps_do_not_change_with_the_war(war):
    def maps():
        return war.page("referee", "print/maps/").text.partition("<main")[2]

    before = maps()
    war.ring(red_1="ford")
    war.order("red-1", "capture")
    war.ring()
    assert "Stonyford" in before
    assert maps() == before


def test_the_register_marks_a_warlord_that_two_players_have(war):
    cards = {"red-1": "King Xod", "blue-1": "king-xod", "green-1": "Sceth"}
    war.do("referee", "name_players", warlords=cards)
    text = words(war.page("referee", "print/warlords/"))
    assert "King Xod repeated" in text
    assert "king-xod repeated" in text
    assert text.count("repeated") == 2


def test_the_state_sheet_holds_all_that_the_next_bell_needs(war):
    war.do("referee", "configure", rules={"coup": True})
    war.order("red-2", "move", "rustmoor")
    war.ring(red_1="ford", blue_1="ford", green_1="ford")
    war.do("red-1", "declare", choice="fight")
    war.do("red-1", "play_cards", count=1)
    war.do("referee", "eliminate", army="green-1", by="red-1")
    war.do("blue-2", "pass_cards")
    war.do("blue-2", "back_coup", army="blue-1")
    war.order("red-2", "capture_move", "ford")
    war.do("referee", "spoil_card", turn=2, seat="green-2", mark="unreadable")
    text = words(war.page("referee", "print/state/")).lower()
    for fact in (
        "turn 2 of 11",
        "1. fight in stonyford: blue 1; red 1 (played 1).",
        "blue score 2 · cards carried 1 bluehall (capitol) , woadfen. coup: 2 backs 1.",
        "1 stonyford 0 table 1 2 rustmoor 1 capture and move to stonyford",
        "1 † until turn 3 1 2 greentower 1 unreadable",
        "6 issued, 0 removed",
    ):
        assert fact in text


def test_the_state_sheet_says_when_a_bell_has_rung_and_whom_it_pinned(war):
    war.fight_at_the_ford()
    war.do("referee", "configure", review=True)
    war.ring()
    war.do("referee", "declare_table", army="red-1", choice="truce")
    text = words(war.page("referee", "print/state/"))
    assert "The bell has rung" in text
    assert text.count("engaged at the bell") == 2
