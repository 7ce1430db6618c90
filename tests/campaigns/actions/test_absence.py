"""What a player owes, and who plays when they cannot."""

import html
import re
from datetime import timedelta

import pytest

from campaigns import tasks
from refereedesk import backups
from tests.support.events import post_form

DAY = 24 * 3600


@pytest.fixture
def season(site, clock):
    war = site.small_war(format="online", garrisons=[])
    war.do("referee", "name_players", names={"red-overlord": "Ash", "red-1": "Birch"})
    war.in_three_days = (clock.now + timedelta(days=3)).isoformat()
    return war


def owed(war, seat):
    listed = re.search(r'id="debts">(\s*<h2>.*?</ul>)?', war.page(seat).text, re.S)[0]
    return [html.unescape(each) for each in re.findall(r">([^<>]+)</a>", listed)]


def test_a_page_leads_with_what_its_player_owes(season):
    assert owed(season, "red-overlord") == ["Give orders to red Overlord, red 1 and red 2"]
    assert owed(season, "red-1") == []
    season.ring(red_1="ford", blue_1="ford")
    assert owed(season, "red-1") == ["Play blue 1 in Stonyford, and report the result"]
    season.do("red-1", "report", army="blue-1", by="red-1")
    assert owed(season, "red-1") == []
    assert owed(season, "blue-1") == ["Confirm or dispute the result against red 1 in Stonyford"]
    season.do("blue-1", "report", army="blue-1", by="red-1")
    season.do("referee", "set_control", province="bluehall", faction="red", reason="Staged")
    assert "the fallen of blue may return" in owed(season, "red-overlord")[-1]


def test_a_team_mate_has_the_seats_until_the_date_and_never_the_code(season, clock):
    season.do("red-overlord", "hand_over", to="red-1", until=season.in_three_days)
    backups.restore(backups.dump(season.id), replace=True)
    mate, theirs = season.browser("red-1"), season.address("red-overlord")
    assert "You stand in for Ash" in season.page("red-1").text
    assert "Birch stands in" in mate.get(theirs).text
    assert mate.get(f"{theirs}you/").headers["Location"] == season.address("red-1", "you/")
    assert "You owe nothing" not in season.page("red-1").text
    kept = post_form(mate, f"{theirs}only").headers["Set-Cookie"]
    assert (season.codes["red-overlord"] in kept, season.codes["red-1"] in kept) == (False, True)
    season.do("red-1", "order", turn=1, army="red-2", command="capture")
    season.order("red-1", "capture")
    clock.wait(3 * DAY)
    tasks.sweep()
    assert mate.get(theirs).status_code == 403
    assert season.refused("red-1", "order", turn=1, army="red-2", command="stand")[0] == 403


def test_a_bot_plays_until_the_player_is_back(season):
    def plays():
        return next(s["plays"] for s in season.briefing()["seats"] if s["id"] == "red-overlord")

    season.do("red-overlord", "hand_over", to="bot", until=season.in_three_days)
    assert (plays(), season.briefing("blue-1")["away"]["red-overlord"]["stand_in"]) == (
        "bot",
        "a bot",
    )
    season.do("red-overlord", "hand_over", to="bot", until=season.in_three_days)
    season.do("red-overlord", "take_back")
    assert (plays(), season.briefing("blue-1")["away"]) == ("phone", {})


def test_nobody_stands_in_who_would_learn_a_secret(site, season):
    until = season.in_three_days
    assert season.refused("red-1", "hand_over", to="blue-1", until=until)[1] == "not_a_team_mate"
    season.do("red-1", "hand_over", to="red-2", until=until)
    season.do("referee", "swap_seats", seat="red-2", other="blue-2")
    assert season.browser("red-2").get(season.address("red-1")).status_code == 403
    rooms = site.small_war()
    assert rooms.refused("red-overlord", "hand_over", to="red-1", until=until)[1] == "other_role"
    rooms.do("red-2", "hand_over", to="red-1", until=until)
    rooms.do("red-1", "order", turn=1, army="red-2", command="capture")


def test_the_desk_counts_silent_turns_and_a_substitute_starts_afresh(season):
    def silence():
        return {s["id"]: s["silent_turns"] for s in season.briefing()["seats"] if s["missed"]}

    for _ in range(3):
        season.ring(red_1="redkeep")
    season.do("green-overlord", "ready")
    assert silence() == {"blue-overlord": 3}
    assert "blue Overlord (3 turns)" in season.page("referee").text
    season.do("referee", "substitute", seat="blue-overlord", name="Rowan")
    assert silence() == {}


def test_everyones_links_are_one_download_that_is_marked_secret(season):
    season.do("referee", "name_players", names={"red-2": "=1+1"})
    assert season.page("referee", "links.csv").text.count("In use") == 3
    answer = season.looked_at("links.csv")
    assert "SECRET" in answer.headers["Content-Disposition"]
    players = {code for seat, code in season.codes.items() if seat[:3] in ("red", "blu", "gre")}
    assert set(re.findall(r"/join/(\w+)", answer.text)) == players
    assert '"\'=1+1"' in answer.text
