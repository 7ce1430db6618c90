import pytest


@pytest.fixture
def face_off(war):
    war.ring(red_1="ford", blue_1="ford")
    return war


@pytest.fixture
def fight(face_off):
    face_off.do("red-1", "declare", choice="fight")
    return face_off


@pytest.fixture
def melee(fight):
    """Three factions, who have each played their card."""
    for army in "red-1", "blue-1":
        fight.do(army, "play_cards", count=1)
    fight.ring(green_1="ford")
    fight.do("green-1", "play_cards", count=1)
    return fight


def tables(war):
    return [(table["state"], table["armies"]) for table in war.briefing("battle-room")["tables"]]


def cards(war, *armies):
    return [war.briefing(army)["cards"] for army in armies]


def test_a_truce_needs_every_vote_and_lasts_until_the_bell(face_off):
    face_off.do("red-1", "declare", choice="truce")
    assert tables(face_off) == [("face_off", ["blue-1", "red-1"])]
    face_off.do("blue-1", "declare", choice="truce")
    assert tables(face_off) == []
    face_off.ring()
    assert tables(face_off) == [("face_off", ["blue-1", "red-1"])]


def test_the_desk_names_who_has_not_voted_and_can_vote_for_them(face_off):
    face_off.do("red-1", "declare", choice="truce")
    assert "has no vote from blue 1" in face_off.page("referee", "battle/").text
    face_off.do("referee", "declare", seat="blue-1", choice="truce")
    assert tables(face_off) == []


def test_an_entrant_to_a_face_off_starts_the_votes_again(face_off):
    face_off.do("red-1", "declare", choice="truce")
    face_off.ring(green_1="ford")
    assert face_off.refused("blue-1", "declare", choice="truce", round=1)[1] == "stale_battle"
    for army in "blue-1", "green-1":
        face_off.do(army, "declare", choice="truce")
    assert tables(face_off) == [("face_off", ["blue-1", "green-1", "red-1"])]


def test_a_fight_keeps_its_table_over_the_turns_and_seats_entrants(fight):
    number = fight.briefing()["tables"][0]["number"]
    fight.ring(green_1="ford")
    (table,) = fight.briefing("battle-room")["tables"]
    assert (table["number"], table["entrants"]) == (number, ["green-1"])
    assert "one production turn" in fight.page("battle-room").text


def test_cards_are_played_once_and_only_in_a_fight(face_off):
    assert face_off.refused("red-1", "play_cards", count=1)[0] == 409
    face_off.do("red-1", "declare", choice="fight")
    assert face_off.refused("red-1", "play_cards", count=2)[0] in (409, 422)
    face_off.do("red-1", "play_cards", count=0)
    assert face_off.refused("red-1", "play_cards", count=1)[0] == 409


def test_unplayed_cards_are_safe(fight):
    fight.do("referee", "eliminate", army="red-1", by="blue-1")
    assert cards(fight, "red-1", "blue-1") == [1, 1]


def test_cards_won_are_not_at_stake_in_the_same_fight(melee):
    melee.do("referee", "eliminate", army="red-1", by="blue-1")
    melee.do("referee", "eliminate", army="blue-1", by="green-1")
    assert cards(melee, "red-1", "blue-1", "green-1") == [0, 1, 2]
    assert tables(melee) == []


def test_a_truce_in_a_fight_moves_no_cards(melee):
    melee.do("referee", "declare_table", army="red-1", choice="truce")
    assert cards(melee, "red-1", "blue-1", "green-1") == [1, 1, 1]


def test_when_all_fall_together_each_keeps_their_cards(melee):
    melee.do("referee", "eliminate", army="red-1", together_with=["blue-1", "green-1"])
    assert cards(melee, "red-1", "blue-1", "green-1") == [1, 1, 1]
    assert len(melee.briefing()["fallen"]) == 3


@pytest.mark.parametrize(("heir", "held"), [("green-1", 3), (None, 1)])
def test_the_storm_gives_played_cards_to_the_named_rival_or_nobody(melee, heir, held):
    melee.do("referee", "storm", armies=["red-1", "blue-1"], heir=heir)
    assert cards(melee, "red-1", "blue-1", "green-1") == [0, 0, held]


def test_cards_pass_only_between_a_free_warlord_and_the_teams_messenger(fight):
    assert fight.refused("red-1", "pass_cards")[0] == 409
    fight.do("red-2", "pass_cards")
    assert fight.refused("red-messenger", "pass_cards", army="red-1")[0] == 409
    assert fight.refused("red-messenger", "pass_cards", army="blue-2")[0] == 422
    fight.do("referee", "eliminate", army="red-1", by="blue-1")
    fight.do("red-messenger", "pass_cards", army="red-1")
    assert cards(fight, "red-1", "red-2") == [2, 0]


@pytest.mark.parametrize(("army", "by"), [("red-1", "blue-1"), ("blue-1", "red-1")])
def test_a_second_referee_is_shown_the_first_entry(fight, army, by):
    fight.do("referee", "eliminate", army="red-1", by="blue-1")
    refusal = fight.send("referee", "eliminate", army=army, by=by).json()
    assert refusal["error"] == "already_entered"
    assert "red 1" in refusal["message"]
    assert "Stonyford" not in refusal["message"]
    assert [each["army"] for each in fight.briefing()["fallen"]] == ["red-1"]


def test_a_losers_own_report_settles_a_fight_and_a_victors_does_not(fight):
    fight.do("blue-1", "report", army="red-1", by="blue-1")
    assert tables(fight)
    fight.do("red-1", "report", army="red-1", by="blue-1")
    assert fight.briefing("red-1")["status"] == "destroyed"


def test_matching_reports_settle_it(melee):
    for reporter in "blue-1", "green-1":
        melee.do(reporter, "report", army="red-1", by="blue-1")
    assert tables(melee) == [("fighting", ["blue-1", "green-1"])]


def test_a_dispute_waits_for_a_referee(fight):
    fight.do("blue-1", "report", army="red-1", by="blue-1")
    fight.do("red-1", "report", army="blue-1", by="red-1")
    assert tables(fight)
    assert "disputes its result" in fight.page("referee", "battle/").text


def test_a_result_for_an_earlier_battle_is_refused(fight):
    battle = fight.briefing()["tables"][0]["battle"]
    fight.do("referee", "declare_table", army="red-1", choice="truce")
    fight.ring()
    assert fight.refused("referee", "eliminate", army="red-1", battle=battle)[1] == "stale_battle"


def test_a_loser_who_names_no_victor_falls_to_the_only_rival(fight):
    fight.do("red-1", "play_cards", count=1)
    fight.do("red-1", "report", army="red-1")
    assert cards(fight, "red-1", "blue-1") == [0, 2]


@pytest.mark.parametrize("by", [None, "green-1"])
def test_a_loser_cannot_send_the_stake_elsewhere_against_the_victors_word(melee, by):
    melee.do("blue-1", "report", army="red-1", by="blue-1")
    melee.do("red-1", "report", army="red-1", by=by)
    assert melee.briefing("red-1")["status"] == "engaged"
    assert melee.briefing()["details"][0]["disputed"]


def test_a_second_referee_is_told_of_the_first_at_a_larger_table_and_a_turn_later(melee):
    melee.do("referee", "eliminate", army="red-1", by="blue-1")
    for _ in range(2):
        refusal = melee.refused("referee", "eliminate", army="blue-1", by="red-1")
        assert refusal == (409, "already_entered")
        melee.ring()


def test_the_battle_room_desk_does_not_list_votes(face_off):
    face_off.do("red-1", "declare", choice="truce")
    assert "offers a truce" in face_off.page("referee").text
    assert "offers a truce" not in face_off.page("referee", "battle/").text
