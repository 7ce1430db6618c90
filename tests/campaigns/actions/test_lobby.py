"""Joining, making teams, changing the map, and latecomers."""

import re

import pytest

from campaigns.people import guests
from refereedesk import backups
from refereedesk.backups.dumping import dump
from refereedesk.backups.restoring import restore
from tests.support.events import SMALL_MAP, bearer, post_form

NAMES = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch", "Oak", "Pine", "Yew"]


@pytest.fixture
def lobby(site):
    return site.create(lobby=True)


@pytest.fixture
def seated(site):
    """Ten people in two teams on the small map."""
    event = site.create(lobby=True, map=SMALL_MAP)
    for name in NAMES:
        event.join(name)
    event.do("referee", "make_teams", factions=2)
    return event


def seats(event, names=NAMES):
    return {name: event.briefing(name)["seat"]["id"] for name in names}


def waiting(event):
    return {guest["name"]: guest for guest in event.briefing()["guests"]}


def error(response):
    return response.status_code, response.json()["error"]


def test_the_same_id_is_the_same_person_who_may_correct_their_details(lobby):
    first = lobby.knock("Ash", decks=["elves"]).json()
    assert lobby.knock("Ash", decks=[], wish="messenger").json() == first
    (guest,) = waiting(lobby).values()
    assert (guest["decks"], guest["wish"]) == ([], "messenger")
    lobby.join("Birch")
    assert lobby.briefing("Birch")["role"] == "guest"
    assert lobby.briefing("war-room")["lobby"]["waiting"] == ["Ash", "Birch"]


def test_the_lobbys_code_opens_no_seat_and_a_seats_code_no_lobby(lobby):
    http, code = lobby.site.http, bearer(lobby.lobby_code)
    for route in "briefing", "map", "map.png", "summary":
        assert http.get(f"/api/{route}", headers=code).status_code == 403
    assert (
        http.post("/api/actions", json={"id": "a", "type": "start"}, headers=code).status_code
        == 403
    )
    lobby.lobby_code = lobby.codes["referee"]
    assert lobby.knock("Ash").status_code == 403


@pytest.mark.parametrize(
    "fields", [{"id": "short"}, {"name": " "}, {"decks": ["hobbits"]}, {"wish": "referee"}]
)
def test_a_bad_joining_is_refused_and_adds_nobody(lobby, fields):
    body = {"id": "x" * 16, "name": "Ash", **fields}
    answer = lobby.site.http.post("/api/lobby", json=body, headers=bearer(lobby.lobby_code))
    assert answer.status_code == 422
    assert answer.json()["message"].startswith(*fields)
    assert waiting(lobby) == {}


def test_a_closed_lobby_and_an_old_code_let_nobody_in_and_lose_nobody(lobby):
    lobby.join("Ash")
    lobby.do("referee", "set_lobby", open=False)
    assert error(lobby.knock("Birch")) == (409, "lobby_closed")
    assert lobby.knock("Ash").json()["code"] == lobby.codes["Ash"]
    lobby.do("referee", "set_lobby", new_code=True)
    assert lobby.knock("Birch").status_code == 401
    assert lobby.briefing("Ash")["role"] == "guest"


def test_past_300_people_or_a_sane_rate_it_refuses(lobby, clock, monkeypatch):
    monkeypatch.setattr(guests, "JOINS_A_MINUTE", 2)
    lobby.do("referee", "add_guests", people=[{"name": f"P{n}"} for n in range(297)])
    lobby.join("Ash"), lobby.join("Birch")
    assert error(lobby.knock("Cedar")) == (429, "too_many_joins")
    clock.wait(61)
    lobby.join("Cedar")
    assert error(lobby.knock("Elm")) == (409, "lobby_full")


def test_a_removed_guest_and_a_reissued_badge_cannot_be_had_back_by_joining(seated):
    seated.do("referee", "remove_seat", seat=seated.join("Rowan"))
    assert seated.get("Rowan", "/api/briefing").status_code == 401
    seated.do("referee", "reissue", seat=seats(seated)["Ash"])
    seated.join("Ash")
    assert seated.briefing("Ash")["role"] == "guest"


def test_one_browser_is_one_person_until_it_signs_out(lobby):
    phone, door = lobby.site.client(), f"/join/{lobby.lobby_code}"
    assert (
        post_form(phone, "/", data={"code": lobby.lobby_code.lower()}).headers["Location"] == door
    )
    own = post_form(phone, door, data={"name": "Ash"}).headers["Location"]
    for name in [name for name in phone.cookies if name.startswith("badges")]:
        del phone.cookies[name]  # As if that answer had been lost.
    assert post_form(phone, door, data={"name": "Ash"}).headers["Location"] == own
    assert phone.get(door).headers["Location"] == own.removesuffix("?joined")
    post_form(phone, "/sign-out/")
    assert post_form(phone, door, data={"name": "Birch"}).headers["Location"] != own
    assert list(waiting(lobby)) == ["Ash", "Birch"]


def test_a_sheets_people_are_ticked_off_by_a_referee_or_by_joining(lobby):
    sheet = [{"name": name, "present": False} for name in NAMES[:6]]
    for _ in range(2):
        lobby.do("referee", "add_guests", people=sheet, from_sheet=True)
    for name in "ash", "BIRCH", "Cedar":
        lobby.join(name)
    assert lobby.refused("referee", "make_teams") == (409, "too_few_people")
    lobby.do("referee", "tick_off", seat=waiting(lobby)["Elm"]["id"])
    lobby.do("referee", "make_teams")
    assert list(waiting(lobby)) == ["Fir", "Hazel"]
    lobby.join("Elm")
    assert lobby.briefing("Elm")["role"] == "guest"
    (double,) = lobby.briefing()["doubles"]
    assert (double["older"]["name"], double["newer"]["about"]) == ("Elm", "in the lobby")


def test_checking_in_keeps_what_the_sheet_said_unless_it_says_otherwise(lobby):
    said = {"decks": ["elves"], "wish": "warlord", "veteran": True, "present": False}
    people = [{"name": name, **said} for name in ("Ash", "Birch")]
    lobby.do("referee", "add_guests", people=people, from_sheet=True)
    phone = lobby.site.client()
    for _ in range(2):
        post_form(phone, f"/join/{lobby.lobby_code}", data={"name": "Ash"})
    lobby.join("Birch", decks=["dwarves"])
    rows = [(g["decks"], g["wish"], g["veteran"], g["present"]) for g in waiting(lobby).values()]
    assert rows == [(["Elves"], "warlord", True, True), (["Dwarves"], "warlord", True, True)]


@pytest.mark.parametrize("shown", ["on the referee's screen", "as a player's"])
def test_a_name_never_yields_a_code_that_has_been_shown(lobby, shown):
    lobby.do("referee", "add_guests", people=[{"name": "Sam"}], from_sheet=True)
    guest = waiting(lobby)["Sam"]["id"]
    if shown == "as a player's":
        lobby.do("referee", "seat_guest", guest=guest, seat="elves-1")
        code = next(seat["code"] for seat in lobby.briefing()["seats"] if seat["name"] == "Sam")
        lobby.do("referee", "remove_seat", seat="elves-1")
    else:
        page = lobby.page("referee", f"qr/?seat={guest}").text
        code = re.search(r'lobby-code">(.*?)<', page)[1]
    lobby.codes["Sam"] = re.sub(r"\W", "", code)
    assert lobby.join("sam") != guest
    assert lobby.briefing("Sam")["seat"]["id"] == guest


def test_an_events_own_factions_outlast_any_map_and_can_be_entered_again(site):
    def own():
        desk = event.briefing()
        playing = [team["id"] for team in desk["teams"]]
        return {f["name"]: f["colour"] for f in desk["map"]["factions"] if f["id"] in playing}

    heraldry = {"elves": {"name": "Owls", "colour": "#123456"}, "nothrog": {"name": "Voles"}}
    event = site.create(factions=["elves", "nothrog"], heraldry=heraldry)
    for new in None, SMALL_MAP, "accordlands":
        event.do("referee", "set_map", map=new)
        assert (own().keys(), own()["Owls"]) == ({"Owls", "Voles"}, "#123456")
    owls = next(team["id"] for team in event.briefing()["teams"] if team["name"] == "Owls")
    assert f'name="heraldry/{owls}/name"' in event.page("referee", "change-map/").text
    clash = event.refused("referee", "set_heraldry", heraldry={owls: {"name": "Voles"}})
    assert clash == (422, "repeated_name")
    event.do("referee", "set_heraldry", heraldry={owls: {"name": "Hawks"}})
    restore(dump(event.id), replace=True)
    event.do("referee", "set_map", map=None)
    assert (own().keys(), own()["Hawks"]) == ({"Hawks", "Voles"}, "#123456")


def test_22_people_get_four_teams_and_a_map_made_for_them(lobby):
    names = [f"Player {number}" for number in range(22)]
    for name in names:
        lobby.join(name)
    assert "extra Messengers" in lobby.do("referee", "make_teams")["notes"][0]
    desk = lobby.briefing()
    assert [len(team["armies"]) for team in desk["teams"]] == [3] * 4
    assert {f["id"] for f in desk["map"]["factions"]} == {team["id"] for team in desk["teams"]}
    assert len(set(seats(lobby, names).values())) == 22
    assert desk["line_up"] == []
    lobby.do("referee", "start")
    assert lobby.refused("referee", "make_teams") == (409, "already_started")


def test_a_rosters_action_takes_the_second_messengers_that_making_teams_prints(site):
    event = site.create()
    players = [{"name": name, "faction": "elves", "role": "messenger"} for name in NAMES[:2]]
    event.do("referee", "import_roster", players=players)
    event.reread_codes()
    assert event.briefing("elves-messenger.2")["seat"]["title"] == "Elves Messenger 2"
    event.do("referee", "remove_seat", seat="elves-messenger.2")
    assert event.refused("referee", "remove_seat", seat="elves-messenger")[1] == "fixed_seat"


def test_where_battles_need_no_decks_they_do_not_matter(lobby):
    for name in NAMES:
        lobby.join(name, decks=[])
    assert "needs to borrow a deck" in lobby.do("referee", "make_teams")["notes"][0]
    assert len(lobby.briefing()["line_up"]) == 6
    lobby.do("referee", "set_table_game", game="generals")
    assert lobby.do("referee", "make_teams")["notes"] == lobby.briefing()["line_up"] == []


def test_teams_factions_and_the_map_change_and_no_code_does(seated):
    seated.do("referee", "make_teams", factions=3)
    before = {name: seated.briefing(name)["role"] for name in NAMES}
    seated.do("referee", "set_map", map="accordlands")
    assert {name: seated.briefing(name)["role"] for name in NAMES} == before
    seated.do("referee", "set_map", map=None)
    desk = seated.briefing()
    assert (len(desk["map"]["factions"]), desk["line_up"]) == (3, [])
    seated.do("referee", "drop_faction", faction=desk["teams"][0]["id"])
    assert len(waiting(seated)) >= 3
    assert len(set(seats(seated).values())) == len(NAMES)


def test_the_desk_warns_of_a_line_up_that_the_map_does_not_vouch_for(site):
    assert site.create(factions=["elves", "nothrog"]).briefing()["line_up"] == []
    (warning,) = site.create(factions=["elves", "dwarves"]).briefing()["line_up"]
    assert "may be unfair" in warning


def test_a_map_with_too_few_factions_is_refused(lobby):
    assert lobby.refused("referee", "set_map", map=SMALL_MAP) == (409, "too_many_factions")
    assert lobby.refused("referee", "set_map", map="0" * 64) == (422, "unknown_map")


def test_a_referees_own_teams_are_checked_and_leave_the_rest_waiting(lobby):
    people = [int(lobby.join(name).partition(".")[2]) for name in NAMES[:6]]
    wanted = [
        "elves overlord",
        "elves warlord",
        "elves warlord",
        "nothrog overlord",
        "nothrog warlord",
    ]
    places = [
        dict(zip(("faction", "role", "person"), (*place.split(), person), strict=True))
        for place, person in zip(wanted, people, strict=False)
    ]
    assert lobby.refused("referee", "make_teams", places=places[:4]) == (422, "bad_teams")
    assert lobby.refused("referee", "make_teams", places=places * 2) == (422, "repeated_person")
    referee = {"person": 1, "faction": "elves", "role": "messenger"}
    assert lobby.refused("referee", "make_teams", places=[*places, referee])[1] == "unknown_person"
    lobby.do("referee", "make_teams", places=places)
    assert lobby.briefing()["line_up"] == ["The armies are uneven: Elves 2, Nothrog 1."]
    assert lobby.briefing("Ash")["seat"]["also"][0]["id"] == "elves-messenger"
    offers = [offer["text"] for offer in waiting(lobby)["Hazel"]["offers"]]
    assert offers[:2] == ["Warlord for Nothrog, 1 army short", "Messenger for Elves, who have none"]


def test_a_phone_that_slept_through_the_teams_being_made_finds_its_seat(seated):
    guest = seated.join("Rowan")
    phone = seated.browser(guest)
    seated.do("referee", "make_teams")
    own = seated.address(seats(seated, ["Rowan"])["Rowan"])
    assert phone.get(seated.address(guest)).headers["Location"] == own


def test_a_latecomer_takes_over_or_brings_a_new_army_which_can_be_undone(seated):
    seated.do("referee", "start")
    faction = seated.briefing()["teams"][0]["id"]
    sent = seated.do("referee", "seat_guest", guest=seated.join("Rowan"), faction=faction)
    assert seated.briefing("Rowan")["status"] == "destroyed"
    seated.do("referee", "undo", action=sent["id"])
    assert seated.briefing("Rowan")["status"] == "absent"
    left = seats(seated)["Ash"]
    seated.do("referee", "seat_guest", guest=seated.join("Holly"), seat=left)
    assert seats(seated, ["Holly"]) == {"Holly": left}
    assert seated.briefing("Ash")["role"] == "guest"
    assert not waiting(seated)["Ash"]["present"]


def test_a_backup_brings_back_the_lobby_its_guests_and_the_new_map(seated):
    seated.do("referee", "set_map", map=None)
    seated.join("Rowan")
    before, saved = seated.briefing(), dump(seated.id)
    backups.delete(seated.id)
    restore(saved)
    assert seated.briefing() == before
    assert seated.knock("Rowan").json()["code"] == seated.codes["Rowan"]
