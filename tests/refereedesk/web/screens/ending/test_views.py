import csv
import html
import io
import re
from dataclasses import replace

import pytest

from campaigns.clock import turns
from campaigns.storage import store
from refereedesk.briefings import SeatBriefer
from refereedesk.web.screens.seat import plot

PAGES = ["replay/", "replay/standings.csv", "replay/replay.html"]
PLAYERS = ["red-1", "red-overlord", "red-messenger", "war-room", "battle-room"]


@pytest.fixture
def ended(site, play_out):
    return play_out(site)


def told(event):
    return SeatBriefer(event.id, [event.codes["referee"]]).replay()


def statuses(event, seats):
    return {event.page(seat, page).status_code for seat in seats for page in PAGES}


def test_only_referees_see_the_war_until_it_is_released(ended):
    assert statuses(ended, ["referee"]) == {200}
    assert statuses(ended, PLAYERS) == {403}
    ended.reveal()
    assert statuses(ended, PLAYERS) == {200}
    assert {ended.site.http.get(ended.address("red-1", p)).status_code for p in PAGES} == {401}


def test_the_refusal_is_the_same_whatever_has_happened(war, ended):
    def refusal(event, page):
        return re.sub(r'name="csrf-token" content="\w+"', "", event.page("red-1", page).text)

    assert len({refusal(event, page) for event in (war, ended) for page in PAGES}) == 1


def test_a_referee_can_open_it_before_the_start_and_in_turn_one(site, war):
    for event in site.create(), war:
        assert statuses(event, ["referee"]) == {200}
        assert "No turn has been published yet" in event.page("referee", "replay/").text


def test_each_turn_has_its_map_and_its_scores(ended):
    frames = told(ended).frames
    assert [frame.positions["red-1"] for frame in frames] == [
        *("rustmoor", "ford", "woadfen"),
        *("bluehall", "bluehall", "bluehall"),
    ]
    red = [next(s for s in frame.scores if s.faction == "red") for frame in frames]
    assert [score.points for score in red] == [2, 2, 3, 3, 6, 6]
    assert [score.winner for score in red] == [False] * 5 + [True]
    assert frames[-1].control == ended.briefing()["control"]


def test_the_story_tells_of_battles_and_keeps_failed_orders_apart(ended):
    frames = told(ended).frames
    assert frames[1].views[0].happenings[0].text.lower() == "battle in stonyford: blue 1, red 1."
    assert [happening.text.lower() for happening in frames[2].views[0].happenings] == [
        "blue 1 falls to red 1 in stonyford.",
        "red take stonyford.",
        "red 1 marches to woadfen.",
    ]
    assert frames[2].views[0].happenings[0].faction == "red"
    assert any("no border with Redkeep" in line for line in frames[2].views[0].orders)


def test_published_turns_are_shown_as_stored_and_never_resolved_again(ended, monkeypatch):
    before = told(ended)
    ended.do("referee", "configure", rules={"capture_under_truce": True, "return_delay": 9})
    monkeypatch.setattr(turns, "resolve", None)
    assert replace(told(ended), options=before.options) == before


def test_a_rewind_takes_back_its_turns_and_the_release(ended):
    ended.do("referee", "release")
    ended.do("referee", "rewind", turn=2, reason="A wrong card")
    assert statuses(ended, ["red-1"]) == {403}
    ended.order("red-1", "move", "rustmoor")
    ended.ring()
    war = told(ended)
    assert [frame.positions["red-1"] for frame in war.frames] == ["rustmoor", "ford", "rustmoor"]
    assert not war.winners


def test_the_standings_show_their_arithmetic(ended):
    page = ended.page("referee", "replay/").text
    text = " ".join(html.unescape(re.sub(r"<[^>]+>", "", page)).split()).lower()
    assert "final standings: victory to red" in text
    assert "3 provinces × 1 + 1 rival capitol × 3 = 6" in text
    assert "1 home province. without its own capitol, it cannot win." in text


def test_a_tie_is_a_shared_victory(site):
    war = site.small_war(turns=1)
    war.ring()
    assert [winner.faction for winner in told(war).winners] == ["blue", "green", "red"]
    assert "victory to blue, green and red" in war.page("referee", "replay/").text.lower()


@pytest.mark.parametrize("first", [["Oak"], []], ids=["first named", "first unnamed"])
def test_every_messenger_of_a_team_is_listed(site, first):
    war, names = site.small_war(turns=1, lobby=True), [*first, "Ash", "Elm"]
    for name in first:
        war.do("referee", "name_players", names={"red-messenger": name})
    for name in "Ash", "Elm":
        war.do("referee", "seat_guest", guest=war.join(name), faction="red", role="messenger")
    war.ring()
    sheet = war.page("referee", "replay/standings.csv").content.decode("utf-8-sig")
    cells = {row["Faction"]: row["Messenger"] for row in csv.DictReader(io.StringIO(sheet))}
    assert cells == {"red": "; ".join(names), "blue": "", "green": ""}
    for page in "replay/", "replay/replay.html":
        assert f"Messengers: {', '.join(names)}." in war.page("referee", page).text
    assert "Ash and Elm (Messengers)" in war.page("referee", "write-up.md").text
    for page in "write-up.md", "record/players.csv", "roster.csv", "links.csv", "print/badges/":
        text = war.page("referee", page).text
        assert [name for name in names if name not in text] == [], page


def test_the_spreadsheet_has_the_standings_and_formulas_stay_text(ended):
    ended.do("referee", "configure", name='Krieg "über" alles/2')
    ended.do("referee", "name_players", names={"red-overlord": "=1+1", "red-1": 'Zoë "Z", Jr'})
    response = ended.page("referee", "replay/standings.csv")
    head, *rows = csv.reader(io.StringIO(response.content.decode("utf-8-sig")))
    assert [[cell.lower() for cell in row[:9]] for row in rows] == [
        ["5", "1", "red", "yes", "6", "3", "1", "2", "yes"],
        ["5", "2", "green", "no", "2", "2", "0", "2", "yes"],
        ["5", "3", "blue", "no", "1", "1", "0", "1", "no"],
    ]
    assert dict(zip(head[9:], rows[0][9:], strict=True)) == {
        "Overlord": "'=1+1",
        "Messenger": "",
        "Warlords": 'Zoë "Z", Jr',
    }
    assert "krieg-%C3%BCber-alles2-standings.csv" in response.headers["Content-Disposition"]


def test_the_file_is_the_same_for_every_seat_and_holds_no_code_and_no_seed(ended):
    ended.reveal()
    response = ended.page("referee", "replay/replay.html")
    assert response.headers["Content-Disposition"].startswith("attachment")
    assert ended.page("blue-1", "replay/replay.html").text == response.text
    private = [*ended.codes.values(), ended.site.organiser, store.load(ended.id).state.seed]
    assert [each for each in [*private, ended.id, "desk.test"] if each in response.text] == []
    assert "unofficial fan tool" in response.text
    assert "SIL OPEN FONT LICENSE" in response.text


def test_the_chart_rises_with_the_score_and_keeps_its_emblems_inside_and_apart(ended):
    drawn = plot.plot(told(ended).frames)
    height, red = drawn.scores, drawn.traces["red"].split()
    assert (red[0], red[-1]) == (f"{plot.LEFT}.0,{height[2]}", f"{drawn.stops[-1].x},{height[6]}")
    assert height[6] < height[2]
    for stop in drawn.stops:
        assert len({(marker.x, marker.y) for marker in stop.markers}) == 3
        assert max(marker.x for marker in stop.markers) + plot.MARKER <= plot.WIDTH
