import pytest

from tests.support.events import SMALL_MAP, bearer


@pytest.fixture
def event(site):
    return site.create(map=SMALL_MAP, armies=2)


def opens(war, code):
    answer = war.site.http.get("/api/briefing", headers=bearer(code))
    return answer.json()["seat"]["id"] if answer.status_code == 200 else None


def test_a_badges_link_is_not_used_up_until_it_is_reissued(war):
    old = war.codes["red-1"]
    previewer, phone = war.site.client(old), war.site.client(old.lower())
    assert phone.get(war.address("red-1")).status_code == 200
    war.do("referee", "reissue", seat="red-1")
    war.reread_codes()
    for browser in previewer, phone:
        assert browser.get(war.address("red-1")).status_code == 401
    assert (opens(war, old), opens(war, war.codes["red-1"])) == (None, "red-1")


def test_a_substitute_inherits_the_army_its_order_and_its_cards(war):
    old = war.codes["red-1"]
    war.order("red-1", "capture")
    war.do("referee", "substitute", seat="red-1", name="Rowan")
    war.reread_codes()
    briefing = war.briefing("red-1")
    assert (briefing["seat"]["name"], briefing["cards"]) == ("Rowan", 1)
    assert briefing["order"]["command"] == "capture"
    assert opens(war, old) is None


def test_a_late_army_enters_by_a_return_at_the_next_bell(event):
    event.do("referee", "set_seat", seat="red-2", late=True)
    event.do("referee", "start")
    assert event.briefing("red-2")["status"] == "absent"
    assert event.refused("red-2", "order", turn=1, command="return") == (409, "not_in_war")
    event.do("referee", "enlist", army="red-2")
    event.order("red-2", "return")
    event.ring()
    assert event.briefing()["positions"]["red-2"] == "redkeep"
    assert event.briefing("red-2")["cards"] == 1


def test_a_withdrawn_armys_cards_go_to_the_messenger_and_its_battle_ends(war):
    war.fight_at_the_ford()
    war.do("red-1", "play_cards", count=1)
    war.do("referee", "withdraw", army="red-1")
    assert war.briefing("red-messenger")["carried"] == 1
    assert war.briefing()["tables"] == []
    assert "red-1" not in war.briefing()["positions"]


def test_teams_may_be_uneven_and_one_may_never_come(event):
    event.do("referee", "add_warlord", faction="red")
    event.do("referee", "remove_seat", seat="blue-2")
    assert event.refused("referee", "remove_seat", seat="blue-1") == (409, "last_army")
    event.do("referee", "drop_faction", faction="green")
    assert event.refused("referee", "drop_faction", faction="blue") == (409, "too_few_factions")
    event.do("referee", "start")
    desk = event.briefing()
    assert sorted(desk["positions"]) == ["blue-1", "red-1", "red-2", "red-3"]
    assert set(desk["control"].values()) == {"red", "blue"}
    assert opens(event, event.codes["green-1"]) is None


def test_a_dropped_faction_can_be_brought_back(event):
    event.do("referee", "drop_faction", faction="green")
    event.do("referee", "add_faction", faction="green", armies=1)
    assert [len(team["armies"]) for team in event.briefing()["teams"]] == [2, 1, 2]


def test_a_team_has_twenty_armies_at_most(site):
    event = site.create(map=SMALL_MAP, armies=20)
    assert "20" in event.send("referee", "add_warlord", faction="red").json()["message"]


def test_one_person_can_be_overlord_and_messenger(war):
    war.do("referee", "share_seats", faction="red")
    war.do("red-1", "pass_cards")
    war.do("red-overlord", "pass_cards", army="red-2")
    assert war.briefing("red-2")["cards"] == 2
    assert war.browser("red-overlord").get(war.address("red-messenger")).status_code == 200


def test_a_second_referee_has_a_badge_of_their_own(war):
    war.do("referee", "add_referee", name="Hazel")
    war.reread_codes()
    war.do("referee.2", "pause")
    assert "Hazel" in war.page("referee", "people/").text
    war.do("referee", "remove_seat", seat="referee.2")
    assert opens(war, war.codes["referee.2"]) is None


def test_swapped_players_keep_their_badges(war):
    war.do("referee", "swap_seats", seat="red-1", other="red-messenger")
    assert opens(war, war.codes["red-1"]) == "red-messenger"


def test_a_call_for_a_judge_is_on_the_desk_until_it_is_answered(war):
    war.fight_at_the_ford()
    war.do("red-1", "call_judge")
    assert "calls a judge to table" in war.page("referee", "battle/").text
    war.do("referee", "call_judge", seat="red-1", on=False)
    assert war.briefing()["calls"] == []


def test_a_coup_needs_every_vote_and_waits_until_its_warlord_is_free(war):
    assert war.refused("red-1", "back_coup", army="red-1") == (409, "no_coups")
    war.do("referee", "configure", rules={"coup": True})
    war.do("red-2", "back_coup", army="red-1")
    war.ring()
    assert opens(war, war.codes["red-1"]) == "red-1"
    war.do("red-1", "back_coup", army="red-1")
    war.ring(red_1="ford", blue_1="ford")
    assert opens(war, war.codes["red-1"]) == "red-1"
    war.do("referee", "eliminate", army="blue-1", by="red-1")
    war.ring()
    assert opens(war, war.codes["red-1"]) == "red-overlord"
    assert "positions" not in war.briefing("red-overlord")
    assert war.page("red-overlord").status_code == 403
    assert war.briefing()["positions"]["red-1"] == "ford"


def test_a_repeated_warlord_card_is_a_warning_that_can_be_overridden(event):
    event.do("referee", "configure", rules={"unique_warlords": True})
    event.do("referee", "name_players", warlords={"red-1": "Iron Duke"})
    event.do("referee", "name_players", warlords={"red-2": "Iron Duke II"})
    repeat = {"warlords": {"blue-1": "iron-duke!"}}
    assert event.refused("referee", "name_players", **repeat) == (409, "repeated_warlord")
    event.do("referee", "name_players", override=True, **repeat)
    assert "iron-duke!" in event.page("referee", "print/warlords/").text
