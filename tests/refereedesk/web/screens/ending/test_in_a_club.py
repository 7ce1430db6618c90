"""The replay, the records and the exports of a war with fog, retreats, draws and a garrison."""

import csv
import io
import re

import pytest

from refereedesk.briefings import SeatBriefer


@pytest.fixture
def ended(site):
    wyrm = {"id": "wyrm", "name": "The Wyrm", "province": "ford", "points": 2}
    war = site.small_war(format="club", turns=4, garrisons=[wyrm])
    war.ring(red_1="ford")
    war.do("referee", "eliminate", army="wyrm", by="red-1")
    war.ring(blue_1="ford", red_2="rustmoor")
    war.do("blue-1", "report", army="blue-1", by="red-1", scores={"red-1": 78, "blue-1": 62})
    war.ring(green_1="ford")
    war.do("referee", "draw", army="red-1", note="=Out of time")
    war.do("referee", "award", faction="green", points=1, reason="Painted")
    war.ring()
    war.do("referee", "release")
    return war


def rows(war, page):
    return list(csv.DictReader(io.StringIO(war.page("blue-1", page).content.decode("utf-8-sig"))))


def test_each_battle_is_a_row_with_its_score_and_its_retreats(ended):
    siege, won, drawn = rows(ended, "record/battles.csv")
    assert (siege["Fallen"], siege["With a garrison"]) == ("The Wyrm", "yes")
    assert (won["Victor's score"], won["Fallen's score"]) == ("78", "62")
    assert "Woadfen" in won["Retreats"]
    assert (drawn["Result"], drawn["Note"]) == ("draw", "'=Out of time")


def test_the_standings_columns_add_up_to_each_score(ended):
    standings = rows(ended, "replay/standings.csv")
    for row in standings:
        parts = [int(cell) for name, cell in row.items() if name.startswith("Points ")]
        assert sum(parts) == int(row["Score"])
    assert standings[0]["Points for garrisons"] == "2"


def test_land_that_is_added_up_is_not_told_as_a_holding(ended):
    for seat, page in ("red-overlord", ""), ("referee", "replay/"), ("referee", "write-up.md"):
        text = ended.page(seat, page).text
        assert "Land held over the turns" in text
        assert not re.search(r"\d provinces held", text)


def test_the_replay_has_the_war_as_each_faction_saw_it(ended):
    frames = SeatBriefer(ended.id, [ended.codes["referee"]]).replay().frames
    seen = {view.eyes: view for view in frames[1].views}
    assert "redkeep" in seen["red"].watched
    assert "redkeep" not in seen["green"].watched
    assert frames[1].guarded == {"wyrm": "ford"}


@pytest.mark.parametrize(("asked", "held"), [("", ""), ("green", "green"), ("nobody", "")])
def test_the_page_holds_one_view(ended, asked, held):
    page = ended.page("blue-1", f"replay/?eyes={asked}").text
    assert re.findall(r'data-eyes="(\w*)" data-watched', page) == [held] * 5


def test_the_file_holds_every_view_and_what_they_share_once(ended):
    file = ended.page("blue-1", "replay/replay.html").text
    assert set(re.findall(r'data-eyes="(\w*)"', file)) == {"", "red", "blue", "green"}
    assert file.count("red 1 marches to Stonyford.") == 1
    assert file.count('"control":{"') == 5


def test_the_write_up_tells_of_the_garrison_the_score_and_the_award(ended):
    text = ended.page("blue-1", "write-up.md").text
    assert [each for each in ("The Wyrm", "78", "Painted") if each not in text] == []


def test_the_replay_and_its_file_carry_the_steps_of_a_retreat(ended):
    for page in "replay/", "replay/replay.html":
        assert '"steps":[[' in ended.page("referee", page).text
