"""A screen says what is so, and does not leave out what its reader needs."""

from refereedesk.bots.rehearsal import rehearse
from refereedesk.briefings import SeatBriefer
from tests.support.events import SMALL_MAP, Event

WHY = {"reason": "Staged"}


def story(war):
    frames = SeatBriefer(war.id, [war.codes["referee"]]).replay().frames
    return [happening.text for frame in frames for happening in frame.views[0].happenings]


def test_everyone_is_told_of_a_coup_for_one_turn(site):
    war = site.small_war(rules={"coup": True})
    for army in "red-1", "red-2":
        war.do(army, "back_coup", army="red-2")
    war.ring()
    war.reread_codes()
    for seat in "red-overlord", "red-2", "red-messenger", "war-room", "battle-room":
        assert "A coup: the Warlord of red 2" in war.page(seat).text, seat
    war.ring()
    assert "A coup" not in war.page("war-room").text


def test_the_tie_break_that_decided_the_war_is_told(site):
    war = site.small_war(turns=1, factions=["red", "blue"])
    war.do("referee", "withdraw", army="blue-1")
    for province, faction in ("woadfen", None), ("ford", "blue"):
        war.do("referee", "set_control", province=province, faction=faction, **WHY)
    war.ring()
    assert war.briefing()["results"]["winners"] == ["red"]
    war.reveal()
    assert "ahead on home provinces" in war.page("war-room").text


def test_a_finished_demo_says_so(site):
    state = rehearse(1, map=SMALL_MAP, armies=1, turns=1).state
    demo = Event(site, state.id, {"referee": state.person(state.seats["referee"]).code})
    assert "Bots are at war" not in demo.page("referee", "demo/").text


def test_the_replay_has_no_turn_after_the_last_and_tells_a_capture_once(site):
    war = site.small_war(turns=2)
    for army in "green-1", "green-2":
        war.do("referee", "set_position", army=army, province="redkeep", face_off=False, **WHY)
        war.order(army, "capture")
    war.do("referee", "withdraw", army="red-2")
    war.fight_at_the_ford()
    war.do("referee", "hold", turn=2)
    war.ring()
    war.do("referee", "eliminate", army="red-1", by="blue-1")
    war.do("referee", "cards_in", turn=2)
    assert "red 1 falls to blue 1 in Stonyford." in story(war)
    assert "turn 3" not in war.page("referee", "journal/").text
    assert story(war).count("green take Redkeep.") == 1


def test_a_full_stop_in_a_factions_name_garbles_no_line(site):
    factions = [{"id": "red", "name": "Order of St. George"}, {"id": "blue"}, {"id": "green"}]
    war = site.create(map=SMALL_MAP | {"factions": factions}, armies=1)
    war.do("referee", "start")
    war.do("referee", "set_position", army="red-1", province="bluehall", **WHY)
    war.do("red-1", "report", army="red-1", by="blue-1")
    war.ring()
    assert "Order of St. George 1 falls to blue 1 in Bluehall." in story(war)


def test_a_messenger_who_may_see_the_map_gets_the_score(site):
    for sighted in True, False:
        war = site.small_war(rules={"messengers_see_map": sighted})
        assert ("Standings" in war.page("red-messenger").text) == sighted


def test_on_paper_new_seats_and_substitutes_are_on_paper(site):
    event = site.create(map=SMALL_MAP, factions=["red", "blue"], armies=1)
    event.do("referee", "set_all_seats", plays="paper")
    event.do("referee", "add_warlord", faction="red")
    event.do("referee", "add_faction", faction="green")
    event.do("referee", "substitute", seat="blue-1", name="Hazel")
    event.do("referee", "import_roster", players=[{"name": "Ash", "faction": "blue"}])
    assert {seat["plays"] for seat in event.briefing()["seats"] if seat["faction"]} == {"paper"}


def test_one_name_in_two_seats_is_pointed_out(war):
    war.do("referee", "share_seats", faction="red")
    war.do(
        "referee", "name_players", names={"red-overlord": "Ash", "red-1": "Elm", "blue-1": "elm"}
    )
    assert war.page("referee", "people/").text.count("name used twice") == 2


def test_the_rules_tell_of_production_decks_and_who_may_talk(war):
    page = war.page("red-1", "rules/").text
    for words in "only bring cards into play", "deck of their own faction", "Only Overlords talk":
        assert words in page
