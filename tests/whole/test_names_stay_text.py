import copy
import csv
import io
from html.parser import HTMLParser

import pytest

from tests.support.events import SMALL_MAP
from tests.support.mischief import letters_of
from tests.support.surface import GUEST, NEXT_MONTH, WITH_THE_GUEST, pages_of, with_a_guest

NAME = """=1+1"'><marked onload=x>&amp;{{7*7}}</script></textarea>"""
WITHOUT_NAMES = {"door", "dispatch/1/ACDE.svg", "map.png", "news.png", "backup/standby"}


class Reader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.names, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.names |= {tag, *(name for name, _ in attributes)}

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def war(site):
    """Everything that can be named or typed holds markup, quotes and a formula."""
    chart = copy.deepcopy(SMALL_MAP) | {"name": NAME}
    for number, province in enumerate(chart["provinces"]):
        province["name"] = f"{NAME}{number}"
    chart["factions"] = [{"id": each, "name": f"{NAME}{each}"} for each in ("red", "blue", "green")]
    war = site.create(name=NAME, map=chart, armies=2, turns=3, rules={"coup": True})
    players = dict.fromkeys(war.codes, NAME)
    war.do("referee", "name_players", names=players, warlords={"red-1": NAME})
    with_a_guest(war).do("referee", "name_players", names={GUEST: NAME})
    war.do("referee", "give_award", title=NAME, seat="red-1")
    war.do("referee", "start")
    war.do("referee", "announce", text=NAME)
    war.ring(red_2="ford", blue_2="ford")
    war.do("red-2", "declare", id=NAME, choice="fight")
    war.do("referee", "set_destroyed", army="green-1", reason=NAME)
    war.do("referee", "set_position", army="red-1", province="ford", reason=NAME)
    war.do("red-overlord", "write_dispatch", turn=2, note=NAME)
    war.do("red-messenger", "take_dispatch", **letters_of(war, "red-overlord"))
    return war


def assert_plain(answer, where):
    assert answer.status_code == 200, where
    assert "marked" not in answer.headers.get("Content-Disposition", "").partition("<")[2], where
    if "csv" in answer.headers["Content-Type"]:
        cells = [cell for row in csv.reader(io.StringIO(answer.text)) for cell in row]
        assert any(NAME in cell for cell in cells) or "record/" in where[1], where
        assert not any(cell.startswith("=") for cell in cells), where
    elif "html" in answer.headers["Content-Type"] or "svg" in answer.headers["Content-Type"]:
        page = Reader(answer.text)
        assert not page.names & {"marked", "onload"}, where
        assert NAME.split()[0] in page.text, where


def test_names_stay_text_on_every_page_and_in_every_file(war):
    entry = war.briefing()["changes"][-1]["entry"]
    assert_plain(war.page("referee", f"undo/{entry}/"), "undo")
    assert_plain(war.site.client(war.site.organiser).get("/"), "the organiser's page")
    assert_plain(war.browser("red-1").get("/"), "the list of seats")
    drawing = war.page("war-room").text.partition('<war-map id="map" src="')[2].partition('"')[0]
    assert_plain(war.site.http.get(drawing), "the map")
    for _ in range(2):
        for role, seat in WITH_THE_GUEST.items():
            for page in set(pages_of(role)) - WITHOUT_NAMES:
                assert_plain(war.page(seat, page), (role, page))
        while war.briefing()["phase"] != "finished":
            war.ring()
        war.reveal()


def test_names_stay_text_in_the_lobby(site):
    event = site.create(name=NAME, lobby=True)
    for number in range(4):
        event.join(f"{NAME}{number}")
    assert_plain(site.http.get(f"/join/{event.lobby_code}"), "the form")
    for seat, page in ("war-room", ""), ("referee", "lobby/"), ("referee", "teams/"):
        assert_plain(event.page(seat, page), (seat, page))
    assert_plain(
        event.post("referee", "sign-ups/", data={"cells": f"Name\tDecks\n{NAME}"}), "a sheet"
    )
    captains = dict(zip(("elves", "dwarves"), event.briefing()["guests"], strict=False))
    event.do("referee", "start_draft", captains={f: c["person"] for f, c in captains.items()})
    event.do("referee", "pick_player")
    for seat, page in ("war-room", ""), ("referee", "lobby/"), (captains["elves"]["id"], ""):
        assert_plain(event.page(seat, page), (seat, page))


def test_a_note_on_a_time_and_a_call_for_a_judge_stay_text(site):
    war = site.small_war(format="online", garrisons=[])
    war.ring(red_1="ford", blue_1="ford")
    war.do("red-1", "offer_times", times=[NEXT_MONTH], note=NAME)
    war.do("red-1", "call_judge", message=NAME)
    for seat in "blue-1", "referee":
        assert_plain(war.page(seat), seat)


def test_a_search_is_text_too(war):
    assert "Nothing in the journal" in war.page("referee", "journal/?words=%25'+OR+1=1--").text
    search = war.browser("referee").get(war.address("referee", "journal/"), params={"words": NAME})
    assert_plain(search, "the journal")
    assert "Nothing in the journal" not in search.text
