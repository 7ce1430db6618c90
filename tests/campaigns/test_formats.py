"""The formats' options, through the API."""

import html
import re

import pytest

from campaigns import tasks
from tests.support.events import SMALL_MAP, bearer

DAY = 24 * 3600


@pytest.fixture
def club(clock, site):
    return site.small_war(format="club")


@pytest.fixture
def fight(club):
    club.ring(red_1="ford", blue_1="ford")
    return club


def scores(war):
    return {row["faction"]: row["score"] for row in war.briefing()["standings"]}


def lines(war, faction, seat="referee"):
    found = war.briefing(seat)["score_lines"].get(faction, [])
    return {line["reason"]: line["points"] for line in found}


def armies_held(war):
    """By faction, how many armies each person leads."""
    held = {}
    for seat in war.briefing()["seats"]:
        if seat["role"] == "warlord":
            held.setdefault(seat["faction"], []).append(seat["code"])
    return {f: sorted(map(codes.count, set(codes))) for f, codes in held.items()}


@pytest.mark.parametrize(
    "fields",
    [
        {"rules": {"orders_from": "overlord"}},
        {"rules": {"overlord_army": True}},
        {"people": "overlord_leads"},
        {"format": "council", "rules": {"sight": "rooms"}},
        {"format": "club", "rules": {"coup": True}},
    ],
)
def test_options_that_cannot_work_are_refused_with_the_reason(site, fields):
    answer = site.http.post(
        "/api/campaigns", json={"name": "W", **fields}, headers=bearer(site.organiser)
    )
    assert (answer.status_code, answer.json()["error"]) == (422, "unworkable_options")
    assert "(F6)" in answer.json()["message"]


def test_nor_can_they_be_reached_later(club, war):
    unworkable = (422, "unworkable_options")
    assert club.refused("referee", "configure", rules={"sight": "rooms"}) == unworkable
    assert war.refused("referee", "join_seats", seat="red-1", holder="red-overlord") == unworkable
    assert club.briefing()["rules"]["sight"] == "fog"


def test_what_is_given_overrides_the_format(site):
    told = site.create(format="online", turns=3, rules={"points_win": 5}, garrisons=[]).briefing()
    assert (told["turns"], told["garrisons"]) == (3, {})
    assert (told["rules"]["points_win"], told["rules"]["points_overlord"]) == (5, 3)


def test_only_the_overlord_orders_and_a_warlord_sees_their_own_armys(site):
    war = site.small_war(format="online")
    stand = {"turn": 1, "command": "stand"}
    assert war.refused("red-1", "order", **stand)[0] == 403
    assert war.refused("red-overlord", "order", army="blue-1", **stand)[0] == 403
    war.order("red-1", "move", "ford")
    war.order("red-2", "capture")
    (own,) = war.briefing("red-1")["own"]
    assert own["order"] == {"command": "move", "to": "ford"}


def test_a_club_member_has_one_code_that_needs_no_seat(fight):
    assert len({code for seat, code in fight.codes.items() if seat.startswith("red-")}) == 1
    assert [own["army"] for own in fight.briefing("red-overlord")["own"]] == ["red-1", "red-2"]
    fight.do("red-overlord", "report", army="red-1", by="blue-1")
    assert fight.briefing()["positions"]["red-1"] == "rustmoor"
    assert fight.briefing()["control"]["ford"] == "blue"


def test_fog_leaves_out_a_far_army_and_the_reasons_for_a_rivals_score(fight):
    told = fight.briefing("green-overlord")
    assert {"red-1", "blue-1"} < told["positions"].keys()
    assert "red-2" not in told["positions"]
    assert told["tables"] == []
    assert lines(fight, "red")
    assert not lines(fight, "red", "green-overlord")
    assert fight.briefing("war-room")["positions"] == {}


def test_an_undisputed_report_stands_at_a_bell_a_day_later(clock, fight):
    fight.do("red-1", "report", army="blue-1", by="red-1")
    clock.wait(DAY - 1)
    fight.ring()
    assert len(fight.briefing()["tables"]) == 1
    clock.wait(7 * DAY + 1)
    tasks.sweep()
    assert (fight.turn, fight.briefing()["tables"]) == (4, [])
    assert lines(fight, "red")["wins"] == 3


def test_a_disputed_report_carries_on(clock, fight):
    fight.do("red-1", "report", army="blue-1", by="red-1")
    fight.do("blue-1", "report", army="red-1", by="blue-1")
    clock.wait(2 * DAY)
    fight.ring()
    assert len(fight.briefing()["tables"]) == 1


def test_a_draw_needs_both_sides_and_earns_each_a_point(fight):
    fight.do("red-1", "draw", army="red-1")
    assert "draws" not in lines(fight, "red")
    fight.do("blue-1", "draw", army="blue-1")
    assert (lines(fight, "red")["draws"], lines(fight, "blue")["draws"]) == (1, 1)
    positions = fight.briefing()["positions"]
    assert (positions["red-1"], positions["blue-1"]) == ("rustmoor", "woadfen")


def test_an_award_is_a_line_that_undo_and_rewind_take_back(club):
    before = scores(club)
    club.do("referee", "award", id="paint", faction="red", points=2, reason="Painted")
    assert scores(club) == before | {"red": before["red"] + 2}
    club.do("referee", "undo", action="paint")
    assert scores(club) == before
    club.ring()
    club.do("referee", "award", faction="red", points=-1, reason="Late")
    assert lines(club, "red")["award"] == -1
    club.do("referee", "rewind", turn=1, reason="A slip")
    assert scores(club) == before


def test_a_garrison_holds_its_province_until_it_is_beaten(site):
    wyrm = {"id": "wyrm", "province": "ford", "points": 4}
    war = site.small_war(format="online", garrisons=[wyrm])
    war.do("referee", "name_garrison_player", garrison="wyrm", seat="green-2")
    war.ring(red_1="ford")
    assert war.refused("red-1", "declare", choice="truce")[0] == 409
    war.do("green-2", "report", army="wyrm", by="red-1")
    war.order("red-1", "capture")
    war.ring()
    assert (war.briefing()["guarded"], war.briefing()["control"]["ford"]) == ({}, "red")
    assert lines(war, "red")["garrison"] == 4


def test_garrisons_go_only_on_free_neutral_land_before_the_start(site, war):
    event = site.create(map=SMALL_MAP, garrisons=[{"province": "ford"}])
    assert event.refused("referee", "place_garrison", province="redkeep")[1] == "not_neutral"
    assert event.refused("referee", "place_garrison", province="ford")[1] == "shared_province"
    assert war.refused("referee", "place_garrison", province="ford")[0] == 409


def test_fair_garrisons_follow_the_factions(site):
    event = site.create(format="online")
    assert len(event.briefing()["guarded"]) == 6
    event.do("referee", "drop_faction", faction="elves")
    assert len(event.briefing()["guarded"]) == 5


@pytest.mark.parametrize(
    ("name", "people", "teams"),
    [("club", 8, [[3]] * 8), ("council", 4, None), ("online", 13, None)],
)
def test_teams_from_a_lobby_are_even_and_leave_nobody_out(site, name, people, teams):
    event = site.create(format=name, lobby=True)
    for number in range(people):
        event.join(f"P{number}")
    event.do("referee", "make_teams")
    seats, held = event.briefing()["seats"], armies_held(event)
    assert len({seat["code"] for seat in seats if seat["faction"]}) == people
    assert not [seat for seat in seats if seat["role"] == "messenger"]
    assert len({sum(each) for each in held.values()}) == 1
    assert teams in (None, list(held.values()))


def test_a_map_with_other_factions_keeps_the_armies_of_someone_who_leads_two(site):
    event = site.create(format="online", factions=["elves", "nothrog"])
    for faction in "elves", "nothrog":
        event.do("referee", "join_seats", seat=f"{faction}-2", holder=f"{faction}-1")
    event.do("referee", "set_map", map=SMALL_MAP)
    assert [sum(each) for each in armies_held(event).values()] == [3, 3]


def test_a_roster_of_one_name_a_faction_seats_a_club(site):
    event = site.create(format="club", map=SMALL_MAP)
    players = [{"name": faction.title(), "faction": faction} for faction in ("red", "blue")]
    event.do("referee", "import_roster", players=players, drop_absent=True)
    assert armies_held(event) == {"blue": [3], "red": [3]}
    assert {seat["name"] for seat in event.briefing()["seats"] if seat["faction"]} == {
        "Red",
        "Blue",
    }


def test_a_roster_may_use_the_events_own_words(site):
    words = {"overlord": "Commander", "warlord": "Player"}
    event = site.create(format="online", map=SMALL_MAP, words=words)
    cells = "Player,Faction,Role\nAsh,Red,commander\nElm,Red,"
    preview = event.post("referee", "roster/", data={"cells": cells})
    assert preview.status_code == 200
    assert re.search(r'"name": ?"Ash",[^}]*"role": ?"overlord"', html.unescape(preview.text))


def test_nobody_gives_their_own_team_a_garrison(site):
    war = site.small_war(format="online", garrisons=[{"id": "wyrm", "province": "ford"}])
    war.do("referee", "name_garrison_player", garrison="wyrm", seat="red-2")
    assert war.briefing("blue-1")["garrisons"]["wyrm"]["player"] == "red 2"
    war.ring(red_1="ford")
    assert war.refused("red-2", "report", army="wyrm", by="red-1") == (409, "own_team")
    assert "needs a referee to play it" in war.page("referee").text
    assert "played by a referee" in war.page("red-1").text
    assert "You owe nothing" in war.page("red-2").text


def test_the_desk_warns_of_a_dispute_that_the_last_bell_left(site):
    war = site.small_war(format="club", turns=2)
    war.ring(red_1="ford", blue_1="ford")
    war.do("red-1", "report", army="blue-1", by="red-1")
    war.do("blue-1", "report", army="red-1", by="blue-1")
    assert "1 battle still has no result" in war.page("referee").text
    war.ring()
    assert "The war ends once each open report has stood" in war.page("referee").text


def test_teams_keep_the_factions_that_the_organiser_chose(site):
    event = site.create(format="council", factions=["elves", "nothrog"], lobby=True)
    for number in range(5):
        event.join(f"P{number}")
    event.do("referee", "make_teams")
    assert [team["id"] for team in event.briefing()["teams"]] == ["elves", "nothrog"]


def test_the_ceremony_names_a_club_member_once(site):
    war = site.small_war(format="club", turns=1)
    war.do("referee", "name_players", names={"red-overlord": "Flo"})
    war.ring()
    war.do("referee", "release")
    while (card := war.briefing()["ceremony"])["number"] < card["last"]:
        war.do("referee", "step_ceremony", step="next")
    wall = war.page("war-room").text
    assert "Flo" in wall.partition('id="ceremony"')[2].partition("</article>")[0]
    assert "Flo, Flo" not in wall
