"""A club of seven on the example rules, meeting fortnightly across a change of the clocks."""

import json
from datetime import UTC, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from campaigns import club_rules
from tests.browser.test_a_slow_campaign import IN_LONDON, is_sound
from tests.browser.test_the_formats import seal
from tests.support import ledger
from tests.support.browsers import confirm, outside, press, settled
from tests.support.events import Event
from tests.support.hands import open_pane, open_tab, ring, ring_of, shows_turn
from tests.support.processes import Serve

LONDON, FORTNIGHT = ZoneInfo("Europe/London"), timedelta(weeks=2)
MEMBERS = dict(zip("abcdefg", ["Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Oak"], strict=True))
# Round one lake, each has a keep, a farm and a gate, and every gate borders the next.
LAKE = {
    "name": "The Lake",
    "factions": [{"id": f, "name": f"{name}folk"} for f, name in MEMBERS.items()],
    "provinces": [
        {"id": f"{f}-{kind}", "name": f"{name} {kind}", "home": f, "capitol": kind == "keep"}
        for f, name in MEMBERS.items()
        for kind in ("keep", "farm", "gate")
    ],
    "borders": [
        pair
        for f, next_ in zip(MEMBERS, "bcdefga", strict=True)
        for pair in (
            [f"{f}-keep", f"{f}-farm"],
            [f"{f}-keep", f"{f}-gate"],
            [f"{f}-gate", f"{next_}-gate"],
        )
    ],
}


def club_nights():
    """Four Thursdays at 19:00, with a change of the clocks after the second."""
    days = (datetime.now(LONDON).date() + timedelta(days=n) for n in count(7))
    thursdays = (datetime.combine(day, time(19), LONDON) for day in days if day.weekday() == 3)
    seasons = ([first + n * FORTNIGHT for n in range(4)] for first in thursdays)
    return next(each for each in seasons if each[1].utcoffset() != each[2].utcoffset())


@pytest.fixture
def laptop(tmp_path):
    """`laptop.bring(night)` starts it again, with its clock two hours before that bell."""
    env = {"DJANGO_SETTINGS_MODULE": "tests.support.later_settings", "SECONDS_AHEAD": "0"}
    server = Serve(tmp_path, env=env).start()

    def bring(night):
        server.stop()
        server.env["SECONDS_AHEAD"] = str((night - datetime.now(UTC)).total_seconds() - 7200)
        server.start()

    server.bring = bring
    yield server
    server.stop()
    assert "Traceback" not in server.output(), server.output()


def create(desk, site, first):
    desk.goto(f"{outside(site)}/organiser/new/")
    expect(desk.get_by_text("Does land matter")).to_be_hidden()
    desk.get_by_text("A club campaign").click()
    desk.get_by_label("Name", exact=True).fill("Thursday club")
    upload = {"name": "club.json", "mimeType": "application/json"}
    desk.get_by_label("Start from a rules file").set_input_files(upload | {"buffer": b"{"})
    expect(desk.locator("#rules-refusal")).to_contain_text("This is not a rules file")
    example = upload | {"buffer": club_rules.example_text()}
    desk.get_by_label("Start from a rules file").set_input_files(example)
    expect(desk.locator("#land-size")).to_have_value("2000")
    desk.get_by_label("Upload a file").set_input_files(
        upload | {"buffer": json.dumps(LAKE).encode()}
    )
    expect(desk.locator("#head-count")).to_contain_text("7 players")
    desk.reload()
    for fold in "Or ring the bells on set days", "Not every week":
        desk.get_by_text(fold).click()
    desk.get_by_label("Thursday").check()
    desk.get_by_label("Time", exact=True).fill("19:00")
    desk.get_by_label("Every so many weeks").fill("2")
    desk.get_by_label("From the first night").fill(str(first))
    press(desk, "Create the event")
    expect(settled(desk).locator("#muster")).to_contain_text("Thursdays, every 2 weeks, at 19:00")


def test_a_season_needs_no_number_added_by_hand(laptop, devices):
    devices.tolerate("422", "WebSocket", "ERR_CONNECTION", "503")
    nights, site = club_nights(), laptop.site
    desk = devices.organiser(site, **IN_LONDON)
    create(desk, site, nights[0].date())
    campaign = desk.url.split("/")[4]
    [(stored,)] = ledger.rows(
        laptop, f"SELECT document FROM campaigns_campaign WHERE id = '{campaign}'"
    )
    war = Event(site, campaign, {"referee": json.loads(stored)["people"]["1"]["code"]})
    war.reread_codes()
    war.overlords_order = True
    war.do("referee", "name_players", names={f"{f}-overlord": name for f, name in MEMBERS.items()})
    war.do("referee", "play_as", seat="a-overlord")
    war.do("referee", "configure", rules={"points_to_win": 12})
    for faction in "ab":
        war.do(f"{faction}-overlord", "deploy", positions={f"{faction}-1": f"{faction}-gate"})

    open_tab(desk, "Land").locator("#note-a-province select").select_option("a-gate")
    desk.get_by_label("Its note").fill("The bridge: one unit abreast")
    desk.get_by_label("Its bonus").fill("25")
    press(desk, "Save the province")
    expect(desk.locator("#map .scroll")).to_have_count(1)
    press(open_tab(desk, "Map"), "Reveal, and start turn 1")
    confirm(desk)
    ash, birch, cedar = (devices.seat(war, f"{f}-overlord", **IN_LONDON) for f in "abc")

    def club_night(turn):
        night = nights[turn - 1]
        shows_turn(desk, turn)
        assert datetime.fromisoformat(war.briefing()["clock"]["deadline"]) == night
        laptop.bring(night)
        for page in desk, ash, birch, cedar:
            page.reload()
        expect(settled(desk).locator(".clock-bell")).to_contain_text("19:00")
        ring(desk, turn)

    ash.touchscreen.tap(*ring_of(ash, "a-gate"))
    expect(ash.locator(".map-note")).to_have_text("Ash gate +25 The bridge: one unit abreast")
    press(ash, "Fortify")
    seal(ash, 1)
    club_night(1)

    # Everyone has raised an army, and nobody has a battle.
    expect(birch.locator('#map [data-fort="a-gate"]')).to_have_count(1)
    expect(ash.locator(".army-chips button")).to_have_count(2)
    games = war.briefing()["open_games"]
    assert len(games) == 3
    seal(birch, 2, b_1="move a-gate")
    club_night(2)

    card = open_pane(ash, "battles").locator(".battle-card")
    for line in (
        "Ashfolk defend",
        "The bridge",
        "2,475 points",
        "The fort+250",
        "Support from 1 army+200",
    ):
        expect(card).to_contain_text(line)
    assert is_sound(ash)
    theirs = open_pane(birch, "battles").locator(".battle-card")
    expect(theirs).to_contain_text("2,475 points")
    expect(theirs).not_to_contain_text("The fort")
    birch.get_by_text("Report a result").click()
    press(birch, "I lost to Ashfolk 1")
    confirm(birch)
    expect(card).to_have_count(0)

    one, other = war.briefing()["open_games"][0]["factions"]
    winner, loser = (devices.seat(war, f"{f}-overlord", **IN_LONDON) for f in (one, other))
    open_pane(winner, "battles").get_by_text("Report the result").click()
    press(winner, f"I beat {MEMBERS[other]}folk")
    press(open_pane(loser, "battles"), f"Confirm that {MEMBERS[one]}folk won")
    confirm(loser)
    expect(winner.locator("#open-game")).to_have_count(0)

    leaving = open_tab(desk, "Correct").locator("#retire")
    leaving.get_by_role("combobox").select_option(war.briefing()["open_games"][0]["factions"][0])
    leaving.get_by_label("Reason").fill("Moved away")
    press(leaving, "Retire the faction")
    confirm(desk)
    expect(desk.locator("#changes")).to_contain_text("leave the war")
    open_tab(desk, "Map")
    club_night(3)

    expect(birch.locator("#score-reached")).to_contain_text("so this turn is the last")
    club_night(4)
    press(desk, "Release the results")
    expect(ash.locator("#results")).to_contain_text("share the victory")
    assert war.briefing()["looked_in"] == []
    assert "The defender chooses" in war.page("b-overlord", "house-rules/").text


def test_the_one_question_sets_the_rest_in_proportion_and_the_rulebook_shows_none(served, devices):
    desk = devices.organiser(served)
    desk.goto(f"{outside(served)}/organiser/new/")
    desk.get_by_text("Options, your own words and factions").click()
    for words in "Land and sizes", "House rules", "rules file", "land matter":
        expect(desk.get_by_text(words).first).to_be_hidden()
    desk.get_by_text("A club campaign").click()
    desk.get_by_text("Does land matter").click()
    desk.locator("#land-size").fill("50")
    expect(desk.locator('[name="rules/size_support"]')).to_have_value("5")
    expect(desk.get_by_label("Armies each")).to_have_value("1")
    assert is_sound(desk)
    desk.get_by_text("The two-room event").click()
    expect(desk.get_by_label("Armies each")).to_have_value("3")
    desk.get_by_label("Name", exact=True).fill("The rulebook's")
    press(desk, "Create the event")
    assert "Land" not in settled(desk).get_by_role("navigation").inner_text()
