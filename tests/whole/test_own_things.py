"""A club that plays its own game is shown none of the rulebook's things."""

import re
from html.parser import HTMLParser

import pytest

from campaigns.rules.vocabulary import Words
from campaigns.storage import channel_queues
from refereedesk.notices import delivery
from refereedesk.rosters.reading import read_roster
from tests.support.events import SMALL_MAP, SMALL_PLACES
from tests.support.seasons import DAY, time_passes
from tests.support.surface import pages_of

pytestmark = pytest.mark.usefixtures("undrawn")
WORDS = {"game": "Saga", "overlord": "General", "army": "warband", "point": "laurel"}
FOREIGN = re.compile(
    r"\b(?:(?<!practice )tables?(?! games?)|storm|cards?|decks?|teams?|(?:war|battle) room"
    r"|warlords?|messengers?|overlords?|arm(?:y|ies)|points?)\b"
    # What a sentence about two roles comes to, once both have one name.
    r"|(?-i:Generals?\b[^.:;]* (?:and|an?|the) Generals?|(?:another|[Yy]our|their|for any) General)"
    r"|each role",
    re.IGNORECASE,
)
MAIN = r"(?s)<main.*</main>"
TABLES = re.compile(r"\b(?<!practice )tables?\b(?! games?)", re.IGNORECASE)
ATTRIBUTES = ("aria-label", "placeholder", "data-confirm", "data-done", "alt", "title")
INLINE = {"a", "b", "i", "span", "small", "kbd", "code", "bdi"}
VOID = {"input", "img", "br", "meta", "link"}
SWITCHES = {"warlord", "messenger", "resource_card", "unique_warlords", "coup", "orders_from"}
SWITCHES |= {"messengers", "resource_cards", "people", "sight", "overlord", "army", "point"}
SWITCHES |= {"game", "warlords_see_position", "messengers_see_map"}
"""The options whose fields on Settings switch such things on, or rename them."""
KEPT_HEADINGS = "replay/standings.csv"
"""Programs read its first row, which is therefore the same in every event."""


class Reading(HTMLParser):
    """What a person can read or hear of a page, a line for each block."""

    def __init__(self, html):
        super().__init__()
        self.text, self.said, self._open = "", [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        skipped = any(self._open) or tag in ("script", "style") or self._is_exempt(tag, given)
        if not skipped:
            self.said += filter(None, map(given.get, ATTRIBUTES))
        self.text += " " if tag in INLINE else "\n"
        if tag not in VOID:
            self._open.append(skipped)

    def handle_endtag(self, tag):
        if tag not in VOID:
            self._open.pop()
        self.text += " " if tag in INLINE else "\n"

    def handle_data(self, data):
        if not any(self._open):
            self.text += data

    @staticmethod
    def _is_exempt(tag, given):
        switch = given.get("data-option", "").removesuffix("_plural") in SWITCHES
        # Only a table game opens the dialog, and the form on Settings chooses one.
        return switch or (tag, given.get("id")) in {("dialog", "override"), ("form", "table-game")}


class Club:
    """`read` holds each line that anyone has been shown, with where it was first."""

    def __init__(self, site, hooks, **fields):
        self.site, self.hooks, self.read = site, hooks, {}
        settings = {"format": "club", "turns": 3, "words": WORDS, "lobby": True} | fields
        self.war = site.create(map=SMALL_MAP, armies=2, **settings)
        self.war.do("referee", "set_spectators")
        hooks.add(self.war, "public")
        hooks.add(self.war, "red", faction="red")
        self.seats = {"referee": "referee", "war-room": "war_room"}

    def note(self, where, text):
        for line in text.splitlines():
            self.read.setdefault(" ".join(line.split()), where)

    def take(self, where, response):
        kind = response.headers["Content-Type"]
        assert response.status_code < 500, where
        if "html" in kind:
            # A refusal stands in the frame of the front page, which is no event's.
            html = response.text if response.is_success else re.search(MAIN, response.text)[0]
            page = Reading(html)
            self.note(where, "\n".join([page.text, *(" ".join(s.split()) for s in page.said)]))
        elif "json" in kind:
            self.note(where, response.json().get("message", ""))
        elif kind.startswith("text/"):
            headed = where.endswith(KEPT_HEADINGS) and response.is_success
            self.note(where, response.text.partition("\n")[2] if headed else response.text)

    def open(self, seat, *pages):
        for page in pages:
            address = self.war.address(seat, page)
            self.take(f"{seat}/{page}", self.war.browser(seat).get(address, follow_redirects=True))

    def refusal(self, seat, kind, **fields):
        response = self.war.send(seat, kind, **fields)
        assert not response.is_success
        self.take(f"the refusal of {kind}", response)

    def read_everything(self):
        war = self.war
        for seat, role in self.seats.items():
            # Once the results are released, the replay is everyone's.
            self.open(seat, *pages_of(role), "replay/", "past/", "orders/")
        war.do("referee", "look")
        desk = war.briefing()
        undoing = [f"undo/{change['entry']}/" for change in desk["changes"]]
        self.open("referee", *pages_of("referee"), *undoing, "rewind/?turn=1", "teams/?seated")
        self.open("referee", "print/orders/?seat=all", "print/guides/?role=warlord")
        self.open("referee", *(f"table-{table['battle']}/" for table in desk["tables"]))
        war.do("referee", "look", on=False)
        self.take("a spectator", self.site.http.get(f"/watch/{war.id}/{desk['spectators_key']}/"))
        self.take(
            "the door", self.site.client().get(f"/join/{war.lobby_code}", follow_redirects=True)
        )
        for queue in channel_queues.due():
            delivery.deliver(queue)
        for channel in "public", "red":
            self.note(f"the channel {channel}", "\n".join(self.hooks.texts(channel)))

    def shown(self, pattern):
        return "\n".join(f"{where}: {s}" for s, where in self.read.items() if pattern.search(s))

    def has_read(self, words):
        return any(words in line for line in self.read)


def gather(club):
    war = club.war
    war.join("Ash")
    guest = war.join("Elm")
    club.seats[guest] = "guest"
    club.read_everything()
    del club.seats[guest]
    war.join("Oak")
    club.open("referee", "teams/", "teams/?factions=12")
    for page, cells in ("roster/", "Name,Faction\nAsh,red\nYew,red"), ("sign-ups/", "Name\nBox"):
        club.take(f"the preview of {page}", war.post("referee", page, data={"cells": cells}))
    war.do("referee", "make_teams")
    war.reread_codes()
    club.seats |= {"red-overlord": "overlord", war.join("Yew"): "guest"}
    war.do("referee", "add_warlord", faction="green")
    for faction, places in SMALL_PLACES.items():
        war.do(f"{faction}-overlord", "deploy", positions=places)
    club.read_everything()
    for slide in 1, 2, 3, 4, 5, None:
        war.do("referee", "show_slide", slide=slide)
        club.open("war-room", "")
    war.do("referee", "start_practice")
    war.ring()
    club.open("referee", "")
    club.open("red-overlord", "")
    war.do("referee", "end_practice")
    war.do("referee", "start")


def fight(club):
    war = club.war
    war.do("referee", "seat_guest", guest=war.join("Fir"), seat="blue-2", only_this_seat=True)
    war.codes["blue-2"] = war.codes["Fir"]
    club.seats["blue-2"] = "warlord"
    war.ring(red_1="ford", blue_1="ford")
    war.do("red-overlord", "call_judge")
    war.do("blue-1", "call_judge")
    club.read_everything()
    war.do("red-1", "declare", army="red-1", choice="truce")
    war.do("red-1", "report", army="blue-1", by="red-1")
    war.do("blue-1", "dispute_report", army="blue-1", reporter="red-1", about="blue-1")
    war.order("red-2", "stand")
    war.do("referee", "order", turn=2, army="red-2", command="move", to="rustmoor")
    war.do("referee", "spoil_card", turn=2, army="blue-2", mark="unreadable")
    war.do("referee", "hold", turn=2)
    war.do("referee", "set_seat", seat="green-overlord", plays="paper")
    club.refusal("referee", "eliminate", army="red-1", by="green-1")
    club.refusal("referee", "draw", army="green-1")
    club.read_everything()
    war.do("referee", "pause", blank=True)
    club.open("referee", "battle/")
    club.open("red-overlord", "")
    war.do("referee", "resume")
    war.ring(green_1="ford")
    club.refusal("referee", "order", turn=2, army="red-2", command="stand")
    club.read_everything()
    war.do("referee", "cards_in", turn=2)
    war.do("referee", "set_seat", seat="green-overlord", plays="phone")


def finish(club, clock):
    war = club.war
    time_passes(clock, war, 6.5 * DAY)
    war.do("referee", "storm", armies=["green-1"])
    war.do("referee", "eliminate", army="blue-1", by="red-1")
    war.do("referee", "award", faction="green", points=1, reason="Painted")
    club.read_everything()
    war.ring()
    club.read_everything()
    war.do("referee", "release")
    assert war.briefing()["ceremony"]
    club.read_everything()
    war.do("referee", "step_ceremony", step="end")
    club.read_everything()


@pytest.mark.slow
def test_a_club_is_shown_only_its_own_things_from_the_lobby_to_the_release(site, hooks, clock):
    club = Club(site, hooks)
    gather(club)
    fight(club)
    finish(club, clock)
    assert club.shown(FOREIGN) == ""
    for words in (
        "The battle in Stonyford (blue 1 and red 1) has a disputed result.",
        "red 1 is in a fight in Stonyford.",
        "red 2, by referee: Move to Rustmoor.",
        "Add another warband",
        "Play and report by",
        "The ceremony is playing",
    ):
        assert club.has_read(words), words


def meet_and_vote(club):
    """A face-off with a garrison beside it, where an engaged army takes no order."""
    war = club.war
    club.seats["red-overlord"] = "overlord"
    for faction, places in SMALL_PLACES.items():
        war.do(f"{faction}-overlord", "deploy", positions=places)
    for slide in 2, 4:
        war.do("referee", "show_slide", slide=slide)
        club.open("war-room", "")
    war.do("referee", "start")
    war.do("referee", "set_position", army="blue-2", province="redkeep", reason="Misplaced")
    war.ring(green_1="ford")
    club.refusal("red-overlord", "order", turn=2, army="red-2", command="stand")
    war.do("referee", "declare", army="red-2", choice="truce")
    war.do("referee", "declare", army="blue-2", choice="fight")
    war.do("referee", "declare_table", army="red-2", choice="truce")
    war.do("green-1", "call_judge")
    club.read_everything()


VOTING = {
    "rules": {"face_offs": "vote", "orders_while_engaged": False, "unplayed": "carry_on"},
    "garrisons": [{"id": "wyrm", "name": "The Wyrm", "province": "ford", "points": 2}],
}


def test_nor_is_it_with_votes_and_a_garrison(site, hooks):
    club = Club(site, hooks, **VOTING)
    meet_and_vote(club)
    assert club.shown(FOREIGN) == ""
    assert club.has_read("The battle in Stonyford needs a referee to play its garrison.")


def test_an_online_season_has_teams_and_the_storm_but_no_tables(site, hooks):
    season = Club(site, hooks, format="online", words={}, **VOTING)
    meet_and_vote(season)
    assert season.shown(TABLES) == ""
    for words in "The teams", "Call the Storm", "Type cards", "Add another Warlord":
        assert season.has_read(words), words


@pytest.mark.parametrize(
    "fields",
    [{"format": "council"}, {"format": "club", "turn_seconds": 3600}, {"turn_seconds": 7 * DAY}],
)
def test_those_who_sit_in_one_place_keep_their_table_numbers(site, fields):
    war = site.small_war(**fields)
    war.ring(red_1="ford", blue_1="ford")
    war.do("referee", "look")
    (table,) = war.briefing()["tables"]
    assert f"at table {table['number']}." in war.page("referee", "journal/").text
    assert f'aria-label="Table {table["number"]}"' in war.page("referee", "battle/").text
    assert war.page("referee", "print/tables/").is_success


def test_programs_are_given_the_words_as_they_were_typed_and_the_tables_number(site):
    war = site.small_war(format="club", words=WORDS)
    war.ring(red_1="ford", blue_1="ford")
    b = war.briefing("red-overlord")
    assert b["words"] == vars(Words(**WORDS))
    assert b["tables"][0]["number"]


def test_an_own_word_may_be_one_that_the_event_otherwise_lacks(site):
    words = {
        "game": "Kill Team",
        "army": "kill team",
        "overlord": "Boss",
        "overlord_plural": "Bossez",
    }
    war = site.create(format="club", map=SMALL_MAP, words=words)
    assert "Each Boss secretly puts each kill team in" in war.page("red-1", "rules/").text
    assert "the other Bossez" in war.page("red-overlord").text


def test_a_clubs_roster_has_a_row_a_player_and_can_be_imported_again(site):
    war = site.create(format="club", map=SMALL_MAP, armies=3, words=WORDS)
    players = [("Ash", "red"), ("Fir", "red"), ("Elm", "blue"), ("Oak", "green")]
    war.do("referee", "import_roster", players=[{"name": n, "faction": f} for n, f in players])
    seats = war.briefing()["seats"]
    sheet = war.page("referee", "roster.csv").content.decode("utf-8-sig")
    assert sheet.replace('"', "").split() == [
        "Name,Faction,Role",
        *("Elm,blue,General", "Oak,green,General", "Ash,red,General", "Fir,red,"),
    ]
    read = read_roster(sheet, {each: each for each in SMALL_PLACES}, words=Words(**WORDS))
    war.do("referee", "import_roster", players=[vars(each) for each in read.players])
    assert war.briefing()["seats"] == seats
