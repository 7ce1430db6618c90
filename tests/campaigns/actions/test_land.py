"""Sizes, forts, new armies and a winning score, in a running campaign."""

import icalendar
import pytest

from campaigns.maps.reading import read_map
from refereedesk import backups
from tests.support.events import LAND, SMALL_MAP
from tests.support.surface import NEXT_MONTH

WHY = {"reason": "A slip"}
RED, BLUE = "red-overlord", "blue-overlord"


def club(site, **rules):
    return site.small_war(format="club", turns=6, rules=LAND | rules)


@pytest.fixture
def battle(site):
    """Blue has come to red's fort at Rustmoor, where red 2 and red 3 stand by."""
    war = club(site)
    war.do("referee", "set_province", province="rustmoor", note="A <b>bog</b>", bonus=100)
    war.order("red-1", "fortify")
    war.ring(blue_1="ford")
    war.ring(blue_1="rustmoor")
    return war


def card(war, seat):
    return war.briefing(seat)["tables"][0]["card"]


def totals(war):
    return {side["faction"]: side["size"] for side in card(war, "referee")["sides"]}


def test_under_fog_a_card_has_ones_own_lines_and_the_rivals_total(battle):
    blue, red = card(battle, RED)["sides"]
    assert [(line["text"], line["amount"]) for line in red["lines"]] == [
        ("The army", 2000),
        ("Holding Rustmoor", 100),
        ("Support from 2 armies", 400),
        ("The fort", 250),
        ("1 province behind", 50),
    ]
    assert (red["size"], blue["size"], blue["lines"]) == (2800, 2000, [])
    for page in "", "battle-cards/":
        text = battle.page(BLUE, page).text
        assert all(each in text for each in ("<b>red</b> defend", "A &lt;b&gt;bog", "2,800 points"))
        assert "The fort" not in text


def test_nothing_between_bells_changes_a_size(battle):
    before = totals(battle)
    battle.do("referee", "set_province", province="rustmoor", bonus=900)
    battle.do("referee", "configure", rules={"army_size": 500, "points_win": 9})
    battle.do("referee", "set_fort", province="rustmoor", on=False, **WHY)
    battle.do("referee", "set_position", army="green-1", province="rustmoor", **WHY)
    award = battle.do("referee", "award", faction="red", points=1, **WHY)
    battle.do("referee", "configure", rules={"army_size": 700})
    battle.do("referee", "undo", action=award["id"])
    assert totals(battle) == before | {"green": 550}
    assert card(battle, RED)["note"] == "A <b>bog</b>"


def test_the_card_is_in_the_calendar_and_in_no_public_post_under_fog(site, hooks, undrawn):
    war = club(site)
    war.do("referee", "set_province", province="ford", note="Deep water")
    for name in None, "red":
        hooks.add(war, str(name), "json", name)
    war.ring(red_1="ford", blue_1="ford")
    hooks.deliver()
    assert "Deep water\nblue: 2,000 points.\nred: 2,000 points." in hooks.texts("red")[-1]
    assert not any("Deep" in text or "2,000" in text for text in hooks.texts("None"))
    for faction in "red", "blue":
        war.do(f"{faction}-overlord", "set_game_time", at=NEXT_MONTH)
    feed = icalendar.Calendar.from_ical(war.get(RED, "/api/calendar.ics").content)
    assert sum("Deep water" in str(each.get("description")) for each in feed.events) == 2


def test_a_raised_army_is_taken_back_by_a_rewind_and_comes_again_with_its_orders(site):
    war = club(site)
    war.ring()
    assert war.briefing(RED)["positions"]["red-3"] == "redkeep"
    war.ring(red_3="rustmoor")
    war.do("referee", "rewind", turn=1, **WHY)
    assert "red-3" not in war.briefing()["armies"]
    assert all(war.page("referee", p).status_code == 200 for p in ("", "replay/", "record/"))
    assert "red 3" in war.looked_at("journal/").text
    backups.restore(backups.dump(war.id), replace=True)
    war.ring()
    war.ring()
    assert war.briefing(RED)["positions"]["red-3"] == "rustmoor"


def test_a_raised_army_is_the_overlords_and_takes_no_latecomers_number(site):
    rules = LAND | {"overlord_army": False, "orders_from": "warlord"}
    war = site.small_war(format="online", garrisons=[], rules=rules)
    war.do("referee", "add_warlord", faction="red")
    war.ring()
    war.do(RED, "order", army="red-4", turn=2, command="stand")
    assert war.refused("red-1", "order", army="red-4", turn=2, command="stand")[0] == 403
    war.do("referee", "rewind", turn=0, **WHY)
    assert [army for army in war.briefing()["armies"] if "red" in army] == [
        "red-1",
        "red-2",
        "red-3",
    ]


def test_a_score_ends_the_war_a_turn_later_and_a_rewind_gives_the_turns_back(site):
    war = club(site, points_to_win=4)
    war.ring()
    assert war.briefing()["turns"] == 6
    war.ring()
    assert war.briefing()["turns"] == 3
    assert all('id="score-reached"' in war.page(seat).text for seat in (RED, "war-room"))
    war.ring()
    assert war.briefing()["phase"] == "finished"
    war.do("referee", "rewind", turn=3, **WHY)
    assert war.briefing()["turns"] == 3
    war.do("referee", "rewind", turn=2, **WHY)
    assert (war.briefing()["turns"], war.briefing()["score_reached"]) == (6, [])


@pytest.mark.parametrize(
    ("kind", "fields", "error"),
    [
        ("set_province", {"province": "ford", "bonus": 10_000}, "bad_form"),
        ("set_province", {"province": "ford", "note": "x" * 501}, "bad_form"),
        ("set_province", {"province": "moon", "bonus": 1}, "unknown_province"),
        ("set_fort", {"province": "ford", **WHY}, "not_held"),
        ("configure", {"rules": {"army_size": 2000}}, "unworkable_options"),
        ("configure", {"rules": {"provinces_per_army": 3}}, "unworkable_options"),
        ("configure", {"rules": {"points_to_win": 0}}, "bad_form"),
        ("order", {"army": "red-1", "turn": 1, "command": "fortify"}, "no_forts"),
        ("set_house_rules", {"text": "x" * 15_001}, "bad_form"),
    ],
)
def test_what_cannot_be_is_refused(war, kind, fields, error):
    assert war.refused("referee", kind, **fields)[1] == error


def test_a_map_with_a_note_is_in_format_3_and_is_marked(site):
    ford = SMALL_MAP["provinces"][-1] | {"note": "Deep\nwater", "value": 2}
    war = site.create(map=SMALL_MAP | {"provinces": [*SMALL_MAP["provinces"][:-1], ford]})
    stored = war.briefing()["map"]
    assert (stored["format"], stored["provinces"][-1]["note"]) == (3, "Deep water")
    assert war.page("referee", "print/maps/").text.count('class="scroll"') >= 1
    war.do("referee", "set_province", province="ford", note=None)
    assert war.briefing()["map"]["format"] == 2


def test_a_mistaken_winning_score_is_mended_by_raising_it(site):
    war = club(site, points_to_win=4)
    war.ring()
    war.ring()
    war.do("referee", "configure", rules={"points_to_win": 100})
    assert (war.briefing()["turns"], war.briefing()["score_reached"]) == (6, [])


def test_the_saved_map_has_the_notes_that_were_written_on_the_desk(battle):
    saved = read_map(battle.page("referee", "map.json").json())
    assert [(p.note, p.bonus) for p in saved.provinces if p.note] == [("A <b>bog</b>", 100)]


def test_the_state_sheet_says_how_to_finish_a_war_on_land_by_hand(battle):
    battle.do("referee", "look")
    sheet = battle.page("referee", "print/state/").text
    assert all(
        each in sheet for each in ("Fortify builds", "Each faction in a battle fields", "+100")
    )


def test_a_note_that_was_changed_or_cleared_can_be_put_back(war):
    def earlier():
        return war.briefing()["earlier"]["provinces"]

    bog = {"note": "A bog", "bonus": 100}
    war.do("referee", "set_province", province="ford", **bog)
    assert earlier() == {}
    for _ in range(2):
        war.do("referee", "set_province", province="ford", note=None, bonus=None)
    assert earlier() == {"ford": bog}
    assert "Put it back" in war.page("referee", "land/").text
    war.do("referee", "set_province", province="ford", **bog)
    assert earlier() == {}
    war.do("referee", "set_province", province="ford", note="A mine")
    assert earlier() == {"ford": bog}


def test_each_factions_printed_map_has_its_own_lines_and_only_a_rivals_total(battle):
    leaves = battle.looked_at("print/views/").text.split('<section class="leaf')[1:]
    blue, green, red = leaves
    size = f"red: {totals(battle)['red']:,}"
    assert (size in red, size in blue, size in green) == (True, True, False)
    assert ("+250" in red, "+250" in blue) == (True, False)
    assert "A &lt;b&gt;bog" in blue
    battle.do("referee", "set_province", province="rustmoor", note="A bog")
    assert "A bog. blue: " in battle.page("referee", "print/views/").text
