import pytest

from campaigns.models import PublishedTurn


@pytest.fixture
def fight(war):
    war.fight_at_the_ford()
    war.do("red-1", "play_cards", id="stake", count=1)
    return war


def the_war(event):
    desk = event.briefing()
    cards = {row["army"]: row["cards"] for row in desk["intake"]}
    return [desk[key] for key in ("positions", "control", "tables", "fallen")], cards


def undo_page(event):
    return event.page("referee", f"undo/{event.briefing()['changes'][0]['entry']}/").text


def test_undo_shows_its_effect_and_then_restores_army_cards_and_battle(fight):
    before = the_war(fight)
    fight.do("referee", "eliminate", id="wrong", army="red-1", by="blue-1")
    after = the_war(fight)
    assert "Stonyford" in undo_page(fight).partition("What would change")[2]
    assert the_war(fight) == after != before
    fight.do("referee", "undo", action="wrong")
    assert the_war(fight) == before
    journal = fight.page("referee", "journal/").text
    assert journal.count('">undone</span>') == 1
    assert "is undone" in journal
    assert fight.refused("referee", "undo", action="wrong") == (409, "cannot_undo")


def test_both_rooms_are_told_of_a_correction_and_not_its_reason(war):
    war.do("referee", "set_control", province="ford", faction="red", reason="A misread card")
    for seat in "war-room", "battle-room", "red-1", "blue-overlord":
        page = war.page(seat).text
        assert "made a correction" in page
        assert "misread" not in page
    assert "A misread card" in war.page("referee", "journal/?words=misread").text


def test_an_undo_names_the_entries_that_depend_on_it(fight):
    fight.do("referee", "eliminate", id="wrong", army="red-1", by="blue-1")
    fight.do("blue-1", "pass_cards", id="spoils", count=2)
    fight.do("green-1", "pass_cards", id="unrelated")
    refusal = fight.send("referee", "undo", action="wrong").json()
    assert refusal["error"] == "has_dependents"
    assert "spoils" in refusal["message"]
    assert "unrelated" not in refusal["message"]
    fight.do("referee", "undo", action="wrong", with_dependents=True)
    assert fight.briefing()["carried"] == {"blue": 0, "green": 1, "red": 0}


def test_a_players_action_is_undone_by_naming_the_seat(fight):
    assert fight.refused("referee", "undo", action="stake")[1] == "unknown_action"
    fight.do("referee", "undo", action="stake", seat="red-1")
    assert fight.briefing("red-1")["cards"] == 1


def test_an_order_stays_stored_but_void_when_its_army_is_engaged_again(fight):
    fight.do("referee", "eliminate", id="wrong", army="red-1", by="blue-1")
    fight.order("blue-1", "move", "rustmoor")
    fight.do("referee", "undo", action="wrong")
    assert fight.briefing("blue-1")["order"]["to"] == "rustmoor"
    fight.ring()
    assert fight.briefing()["positions"]["blue-1"] == "ford"


def test_back_dating_a_result_moves_the_return_turn(fight):
    fight.ring()
    assert fight.refused("referee", "eliminate", army="red-1", turn=4) == (409, "future_turn")
    fight.do("referee", "eliminate", army="red-1", by="blue-1", turn=2)
    assert fight.briefing("red-1")["returns_in"] == 3


def test_position_status_control_and_cards_are_corrected_forward(war):
    why = {"reason": "Found on the cards"}
    assert war.refused("referee", "set_position", army="red-1", province="ford")[0] == 422
    war.do("referee", "set_position", army="red-1", province="woadfen", **why)
    war.do("referee", "set_destroyed", army="green-1", **why)
    war.do("referee", "set_control", province="rustmoor", faction=None, **why)
    war.do("referee", "set_cards", seat="red-messenger", count=3, **why)
    desk = war.briefing()
    assert (desk["positions"]["red-1"], desk["positions"]["green-1"]) == ("woadfen", None)
    assert desk["tables"][0]["armies"] == ["blue-1", "red-1"]
    assert "rustmoor" not in desk["control"]
    assert desk["carried"]["red"] == 3


def test_a_rewound_war_plays_out_again_with_the_same_orders_and_dice(war):
    war.ring(red_1="ford")
    war.ring(red_1="woadfen", blue_1="ford")
    war.ring(green_1="ford")
    before = war.briefing()
    war.do("referee", "rewind", turn=2, reason="A disputed swap")
    assert (war.turn, war.briefing()["clock"]["paused"]) == (2, True)
    assert war.refused("red-2", "order", timeline=1, turn=2, command="stand")[1] == "stale_timeline"
    war.ring()
    war.ring()
    after = war.briefing()
    assert (after["turn"], after["positions"]) == (4, before["positions"])
    assert PublishedTurn.objects.filter(number=2).count() == 2


def test_a_finished_war_can_be_rewound_and_its_result_is_secret_again(site):
    war = site.small_war(turns=1)
    war.ring(red_1="ford")
    war.do("referee", "release")
    war.do("referee", "rewind", turn=1, reason="A card was missed")
    assert (war.briefing("red-1")["phase"], war.briefing("red-1")["results"]) == ("open", None)
    assert war.page("red-1", "replay/").status_code == 403


def test_an_armys_journal_has_its_victories(fight):
    fight.do("referee", "eliminate", army="red-1", by="blue-1")
    assert "red 1 falls to blue 1" in fight.page("referee", "journal/?army=blue-1").text


def test_the_journal_says_why_an_army_is_where_it_is(war):
    war.ring(red_1="bluehall", blue_1="ford")
    page = war.page("referee", "journal/?army=red-1").text
    assert "is now in <b>Rustmoor</b>" in page
    assert "Move to Bluehall" in page
    assert "rules/#M1" in page
    assert "Move to Stonyford" not in page


@pytest.mark.parametrize("province", ["ford", "bluehall"], ids=["a table", "a new face-off"])
def test_an_army_that_is_put_at_a_table_after_the_bell_stays_there(fight, province):
    fight.do("referee", "hold", turn=2)
    fight.ring(green_2="woadfen", blue_2="woadfen")
    fight.do("referee", "set_position", army="green-2", province=province, reason="Misread")
    fight.do("referee", "cards_in", turn=2)
    assert (fight.turn, fight.briefing()["positions"]["green-2"]) == (3, province)
    assert fight.briefing("green-2")["status"] == "engaged"


def test_what_came_after_a_bell_still_does_when_its_turn_is_rewound(fight):
    fight.do("referee", "hold", turn=2)
    fight.ring()
    fight.do("referee", "declare_table", id="truce", army="red-1", choice="truce")
    fight.do("referee", "cards_in", turn=2)
    before = the_war(fight)
    fight.do("referee", "rewind", turn=2, reason="A second look")
    assert fight.refused("red-1", "order", turn=2, command="capture") == (409, "engaged")
    assert fight.briefing()["changes"][0]["action"] == "truce"
    fight.ring()
    assert the_war(fight) == before


def test_a_result_cannot_be_dated_before_its_battle(fight):
    assert fight.refused("referee", "eliminate", army="red-1", turn=1) == (409, "before_battle")


def test_a_result_that_missed_the_last_bell_is_sent_to_rewind(fight):
    fight.do("referee", "configure", turns=2)
    fight.ring()
    assert "rewinds" in fight.send("referee", "eliminate", army="red-1").json()["message"]
    fight.do("referee", "rewind", turn=2, reason="A late result")
    fight.do("referee", "eliminate", army="red-1", by="blue-1")
    fight.ring()
    assert fight.briefing()["results"]["winners"] == ["blue"]
