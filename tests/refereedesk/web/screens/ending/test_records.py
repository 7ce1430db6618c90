"""The War Room's story, players' records, awards, the write-up and the PNG."""

import csv
import io
import re
from math import dist
from urllib.parse import quote

import pytest
from PIL import Image

from campaigns.maps.drawing import liveries
from campaigns.maps.reading import read_map
from tests.support.events import SMALL_MAP

WHY = {"reason": "Staged"}


@pytest.fixture
def fought(site):
    """Ash wins at the ford and leaves. Birch, the substitute, takes the ford."""
    war = site.small_war(turns=3, rules={"coup": True})
    war.do(
        "referee", "name_players", names={"red-1": "Ash", "blue-1": "=Elm", "red-overlord": "Oak"}
    )
    war.fight_at_the_ford()
    war.do("blue-1", "play_cards", count=1)
    war.do("referee", "eliminate", army="blue-1", by="red-1")
    war.do("referee", "substitute", seat="red-1", name="Birch")
    war.reread_codes()
    war.order("red-1", "capture")
    for army in "red-1", "red-2":
        war.do(army, "back_coup", army="red-1")
    war.ring()
    war.reread_codes()
    return war


def table(war, seat, name):
    text = war.page(seat, f"record/{name}.csv").content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def headlines(war):
    return [news["text"] for news in war.briefing("war-room")["story"]["headlines"]]


def test_the_story_leads_with_a_capitol_then_the_lead_then_a_fall(war):
    war.do("referee", "set_position", army="red-1", province="woadfen", **WHY)
    war.do("referee", "set_position", army="blue-1", province="ford", **WHY)
    war.do("referee", "set_destroyed", army="blue-2", **WHY)
    war.order("red-1", "capture_move", "bluehall")
    war.ring(green_1="ford")
    assert headlines(war) == [
        "red stand in the Capitol Bluehall",
        "red take the lead",
        "blue 2 has fallen",
        "Armies meet in Stonyford",
        "red take Woadfen",
    ]
    story = war.briefing("war-room")["story"]
    assert (story["threatened"], story["contested"]) == (["bluehall"], ["ford"])
    assert story["gains"] == {"red": 1, "blue": -1, "green": 0}
    war.order("red-1", "capture")
    war.ring()
    assert headlines(war) == ["red seize the Capitol Bluehall"]
    war.do("referee", "rewind", turn=2, **WHY)
    assert war.briefing("war-room")["story"] == story
    war.do("referee", "pause", blank=True)
    assert war.briefing("war-room")["story"] is None
    assert "data-state" not in war.page("red-overlord", "past/").text


def test_a_latecomers_army_is_not_said_to_have_fallen(war):
    war.do("referee", "add_warlord", faction="red")
    war.do("referee", "enlist", army="red-3")
    war.reread_codes()
    war.ring()
    assert headlines(war) == []
    assert (war.briefing()["fallen"], war.briefing()["arriving"]) == ([], ["red-3"])
    own = war.briefing("red-3")
    assert (own["status"], own["returns_in"]) == ("destroyed", 1)
    for seat in "referee", "war-room", "battle-room", "red-messenger", "red-overlord":
        assert not re.search(r">(The )?fallen<", war.page(seat).text), seat
    assert "† until turn 1" not in war.page("referee", "print/state/").text
    assert "is destroyed" not in war.page("referee", "journal/").text


def test_arriving_is_no_return_from_defeat_but_coming_back_after_a_fall_is(war):
    def phoenix():
        return "The Phoenix" in war.page("referee", "record/").text

    war.do("referee", "add_warlord", faction="red")
    war.do("referee", "enlist", army="red-3")
    war.reread_codes()
    war.order("red-3", "return")
    war.ring()
    assert (headlines(war), phoenix()) == (["red 3 arrives in Redkeep"], False)
    war.do("referee", "set_destroyed", army="red-3", **WHY)
    assert [each["army"] for each in war.briefing()["fallen"]] == ["red-3"]
    war.ring()
    war.order("red-3", "return")
    war.ring()
    assert (headlines(war), phoenix()) == (["red 3 returns in Redkeep"], True)


def test_totals_are_sums_of_the_list_though_an_unplayed_battle_wins_no_award(site):
    war = site.small_war(format="club", turns=6, people="one_a_seat")
    for seat in "red-1", "blue-1":
        war.page(seat)
    war.ring(red_1="ford", blue_1="ford")
    war.ring()
    war.do("referee", "set_position", army="blue-1", province="redkeep", **WHY)
    war.do("referee", "set_position", army="red-1", province="redkeep", **WHY)
    war.ring()
    drawn, lost = table(war, "blue-1", "battles")
    assert all("blue 1 retreats" in each["Retreats"] for each in (drawn, lost))
    figures = "Battles", "Wins", "Draws", "Retreats"
    for seat, totals in ("blue-1", ["2", "0", "1", "2"]), ("red-1", ["2", "1", "1", "1"]):
        (own,) = table(war, seat, "players")
        assert [own[each] for each in figures] == totals
    assert "The Champion" not in war.page("referee", "record/").text


def test_a_prize_is_shared_and_taken_back_from_one_holder(war):
    def given():
        return [(each["title"], each["names"]) for each in war.briefing()["own_awards"]]

    war.do("referee", "name_players", names={"red-1": "Sam", "red-2": "Sam", "blue-1": "Elm"})
    for title, seat in ("Painted", "red-1"), ("painted", "blue-1"), *[("Painted", "red-2")] * 2:
        war.do("referee", "give_award", title=title, seat=seat)
    names = ["Sam", "Elm", "Sam"]
    assert given() == [("Painted", names)]
    first = {"title": "Painted", "take_from": 0, "seen": {"names": names}}
    war.do("referee", "give_award", **first)
    assert war.refused("referee", "give_award", **first) == (409, "stale_view")
    assert war.refused("referee", "give_award", title="Painted", take_from=2)[0] == 409
    assert (
        war.refused("referee", "give_award", title="Painted", take_from=0, seat="red-1")[0] == 422
    )
    assert given() == [("Painted", ["Elm", "Sam"])]
    assert "Sam no longer has the award “Painted”" in war.page("referee", "journal/").text
    war.do("referee", "give_award", title="Painted")
    assert given() == []


def test_deeds_stay_with_the_person_through_a_substitution_and_a_coup(fought):
    players = {row["Name"]: row for row in table(fought, "referee", "players")}
    figures = "Battles", "Wins", "Cards won", "Provinces taken"
    assert [players["Ash"][each] for each in figures] == ["1", "1", "1", "0"]
    assert [players["Birch"][each] for each in figures] == ["0", "0", "0", "1"]
    assert players["Birch"]["Seats"] == "red 1; red Overlord"
    assert players["Oak"]["Provinces taken as Overlord"] == "1"
    (battle,) = table(fought, "referee", "battles")
    assert list(battle.values()) == ["2", "Stonyford", "red 1", "Ash", "blue 1", "'=Elm", "1"]


def test_before_the_release_a_player_has_their_own_record_without_places(fought):
    (own,) = table(fought, "blue-1", "players")
    assert (own["Battles"], own["Provinces taken"]) == ("1", "")
    assert table(fought, "blue-1", "battles")[0]["Province"] == ""
    assert table(fought, "green-1", "battles") == table(fought, "green-overlord", "battles") == []


def test_an_undone_result_leaves_the_records(war):
    war.fight_at_the_ford()
    war.do(
        "referee", "undo", action=war.do("referee", "eliminate", army="blue-1", by="red-1")["id"]
    )
    assert table(war, "referee", "battles") == []


def test_awards_are_secret_until_the_release_and_then_stay_as_given(fought):
    fought.do("referee", "give_award", title="The Good Sport", seat="blue-1")
    fought.ring()
    assert fought.briefing("war-room")["results"]["awards"] == []
    fought.do("referee", "release")
    awards = fought.briefing("battle-room")["results"]["awards"]
    assert {each["title"]: each["names"] for each in awards} == {
        "The Champion": ["Ash"],
        "The Conqueror": ["Birch"],
        "The Plunderer": ["Ash"],
        "The Good Sport": ["=Elm"],
    }
    fought.do("referee", "step_ceremony", step="end")
    assert len(table(fought, "green-1", "players")) == 13


def test_the_write_up_tells_each_seat_its_own_share_and_names_stay_text(fought):
    fought.do("referee", "name_players", names={"green-1": "@everyone **x** [a](http://b.c)"})
    whole, sighted, blind = (
        fought.get(s, "/api/summary").text for s in ("referee", "war-room", "green-1")
    )
    assert "Ash (red 1) defeats \\=Elm (blue 1) in Stonyford." in whole
    assert "**red** take the lead, and take Stonyford" in sighted
    assert "defeats" not in sighted
    assert "Stonyford" not in blind
    assert "@\N{ZERO WIDTH SPACE}everyone \\*\\*x\\*\\* \\[a\\](http\\://b\\.c)" in blind
    assert "## Turn 2" not in fought.get("referee", "/api/summary?turn=1").text
    for route in "summary?turn=3", "map.png?turn=-1", "map.png?turn=x":
        assert fought.get("referee", f"/api/{route}").status_code == 422


ALL_MARCH = {"red_1": "ford", "blue_1": "ford", "green_1": "ford"}
ALL_MARCH |= {"red_2": "rustmoor", "blue_2": "woadfen", "green_2": "mossdale"}


def last_turn_told(war, seat):
    return war.get(seat, "/api/summary").text.rpartition("## Turn")[2].splitlines()[2:]


def test_the_write_up_has_a_line_for_each_faction_though_the_headlines_are_full(war):
    war.ring(**ALL_MARCH)
    assert len(headlines(war)) == 5
    assert last_turn_told(war, "war-room") == [
        "- **blue** march to Stonyford and Woadfen. They meet green and red in Stonyford.",
        "- **green** march to Stonyford and Mossdale. They meet blue and red in Stonyford.",
        "- **red** march to Stonyford and Rustmoor. They meet blue and green in Stonyford.",
    ]
    assert "march" not in war.get("red-1", "/api/summary").text


def test_the_write_up_names_no_march_in_the_fog(site):
    war = site.small_war(format="club")
    war.ring(red_2="rustmoor", blue_1="ford", blue_2="woadfen", green_2="mossdale")
    assert last_turn_told(war, "red-overlord") == [
        "- **blue** march to Stonyford.",
        "- **red** march to Rustmoor.",
        "- **green** are not seen to stir.",
    ]


def test_the_png_shows_control_to_those_who_may_see_it(fought):
    red = next(faction for faction in read_map(SMALL_MAP).factions if faction.id == "red")
    wash = tuple(bytes.fromhex(liveries.control_wash(red)[1:]))

    def red_land(seat, query=""):
        picture = Image.open(io.BytesIO(fought.get(seat, f"/api/map.png{query}").content))
        assert max(picture.size) == 1600
        colours = picture.convert("RGB").getcolors(2**24)
        return sum(count for count, colour in colours if dist(colour, wash) < 8)

    assert red_land("war-room") > red_land("war-room", "?turn=0") > 1000
    assert red_land("green-1") < 100
    assert red_land("green-1", "?turn=2") == red_land("green-1")


def test_control_that_a_referee_corrects_is_never_told_as_a_conquest(war):
    def told():
        headlines = [each["text"] for each in war.briefing("war-room")["story"]["headlines"]]
        return " ".join([*headlines, war.page("referee", "write-up.md").text])

    war.ring(blue_1="ford")
    for province in "ford", "bluehall":
        war.do("referee", "set_control", province=province, faction="red", reason="A slip")
    for _ in range(2):
        assert "take Stonyford" not in told()
        assert "seize" not in told()
        war.ring()
    war.order("blue-1", "capture")
    war.ring()
    assert "blue take Stonyford" in told()


@pytest.mark.parametrize("page", ["record/players.csv", "write-up.md", "replay/standings.csv"])
def test_a_download_is_called_after_its_campaign_in_any_script(site, page):
    war = site.small_war(name="Зима")
    war.ring()
    assert quote("зима-") in war.page("referee", page).headers["Content-Disposition"]
