"""A report that was acknowledged ends as a result, or someone who meant to sets it aside."""

import csv

import pytest

from campaigns import tasks
from refereedesk.bots import runner
from tests.support.seasons import DAY, HOUR, START, at_the_table, earned, scores, time_passes

THREE = {"red_1": "ford", "blue_1": "ford", "green_1": "ford"}


@pytest.fixture
def battle(site, clock):
    """Turn 2 of a season, with a battle at the ford."""

    def begin(format="club", moves=None, **fields):
        clock.now = START
        war = site.small_war(format=format, garrisons=[], **fields)
        war.ring(**moves or {"red_1": "ford", "blue_1": "ford"})
        return war

    return begin


def beats(war, victor, loser, sender=None, **fields):
    return war.do(sender or victor, "report", army=loser, by=victor, **fields)


def two_against_one(battle, format, **fields):
    war = battle(format, **fields)
    war.do("referee", "set_position", army="blue-2", province="ford", reason="Staged")
    return war


@pytest.fixture
def last_day(battle, clock):
    war = battle(turns=2)
    time_passes(clock, war, 6.5 * DAY)
    beats(war, "red-1", "blue-1")
    time_passes(clock, war, 0.5 * DAY)
    return war


def test_a_win_reported_on_the_last_day_stands_before_the_war_ends(last_day, clock):
    assert (last_day.briefing()["phase"], last_day.briefing()["waiting"]) == ("closed", "results")
    time_passes(clock, last_day, 0.5 * DAY - 1)
    assert last_day.briefing()["phase"] == "closed"
    time_passes(clock, last_day, 1)
    assert (last_day.briefing()["results"]["winners"], earned(last_day, "red")) == (["red"], 3)


@pytest.mark.parametrize(("turns", "when"), [(2, "once the last bell"), (3, "at the first bell")])
def test_a_report_says_when_it_will_stand(battle, turns, when):
    war = battle(turns=turns)
    beats(war, "red-1", "blue-1")
    assert f"it stands {when}" in war.page("blue-overlord").text


def test_the_write_up_tells_a_retreat_once(battle):
    war = battle(turns=2)
    beats(war, "red-1", "blue-1", "blue-1")
    war.ring()
    war.do("referee", "release")
    assert war.page("referee", "write-up.md").text.count("blue 1 retreats to") == 1


def test_those_who_cannot_see_the_battle_hear_only_that_a_result_is_awaited(last_day):
    page = last_day.page("green-overlord").text
    assert ("A result is awaited" in page, "reports" in page) == (True, False)
    assert "Confirm or dispute" in last_day.page("blue-overlord").text


@pytest.mark.parametrize("how", ["confirmed", "counted", "stood"])
def test_the_victors_last_order_counts_however_the_report_is_settled(battle, clock, how):
    war = battle(turns=2)
    war.order("red-1", "move", "mossdale")
    beats(war, "red-1", "blue-1")
    war.ring()
    if how == "confirmed":
        beats(war, "red-1", "blue-1", "blue-1")
    elif how == "counted":
        war.do("referee", "count_report", reporter="red-1", about="blue-1")
    else:
        time_passes(clock, war, DAY)
    desk = war.briefing()
    assert (desk["phase"], desk["positions"]["red-1"]) == ("finished", "mossdale")


def test_after_the_last_bell_players_can_only_confirm_or_dispute(last_day, clock):
    for kind, fields in ("withdraw_report", {}), ("draw", {"army": "red-1"}):
        assert last_day.refused("red-1", kind, **fields) == (409, "last_bell_rung")
    beats(last_day, "blue-1", "red-1")
    time_passes(clock, last_day, 3 * DAY)
    assert last_day.briefing()["waiting"] == "results"
    last_day.do("referee", "overrule_report", reporter="red-1", about="blue-1")
    assert (last_day.briefing()["phase"], earned(last_day, "blue")) == ("finished", 3)


def test_the_wait_never_starts_again(last_day, clock):
    time_passes(clock, last_day, 11 * HOUR)
    beats(last_day, "blue-1", "red-1")
    last_day.do("referee", "overrule_report", reporter="red-1", about="blue-1")
    time_passes(clock, last_day, 13 * HOUR)
    assert last_day.briefing()["phase"] == "finished"


@pytest.mark.parametrize("first", [tasks.heartbeat, tasks.sweep])
def test_an_outage_takes_no_time_to_dispute_the_last_report(last_day, clock, first):
    clock.wait(2 * DAY)
    first()
    time_passes(clock, last_day, 0.5 * DAY - 1)
    assert last_day.briefing()["phase"] == "closed"
    time_passes(clock, last_day, 1)
    assert last_day.briefing()["phase"] == "finished"


@pytest.fixture
def ended(battle):
    war = battle("council", turns=2, rules={"points_win": 2})
    beats(war, "red-1", "blue-1")
    war.ring()
    return war


def test_where_reports_do_not_stand_one_tap_counts_one_after_the_last_bell(ended):
    assert (ended.briefing()["phase"], "Count it" in ended.page("referee").text) == (
        "finished",
        True,
    )
    ended.do("referee", "count_report", reporter="red-1", about="blue-1")
    desk = ended.briefing()
    assert (desk["results"]["winners"], desk["control"]["ford"]) == (["red"], "red")
    assert (earned(ended, "red"), desk["left_open"]) == (2, [])


def test_releasing_the_results_overrules_the_rest(ended):
    ended.do("referee", "release")
    assert "The report of red 1 is overruled" in ended.page("referee", "journal/").text
    assert ended.refused("referee", "count_report", reporter="red-1", about="blue-1")[0] == 409


def test_a_battle_of_three_keeps_a_report_for_each_defeat(battle, clock):
    war = battle(moves=THREE)
    beats(war, "red-1", "blue-1")
    beats(war, "red-1", "green-1")
    time_passes(clock, war, 7 * DAY)
    desk = war.briefing()
    assert (desk["positions"]["red-1"], desk["control"]["ford"]) == ("ford", "red")
    assert earned(war, "red") == 6


def test_a_win_outlasts_its_victors_own_defeat(battle):
    war = battle(moves=THREE)
    beats(war, "red-1", "blue-1")
    beats(war, "green-1", "red-1", "red-1")
    assert at_the_table(war) == ["blue-1", "green-1"]
    beats(war, "red-1", "blue-1", "blue-1")
    assert [earned(war, each) for each in ("red", "green")] == [3, 3]


def test_a_result_that_would_end_the_battle_waits_for_its_other_reports(battle):
    war = two_against_one(battle, "online")
    beats(war, "red-1", "blue-1")
    beats(war, "blue-2", "red-1", "red-1")
    assert war.refused("referee", "count_report", reporter="red-1", about="red-1")[0] == 409
    beats(war, "red-1", "blue-1", "blue-1")
    assert ([earned(war, each) for each in ("red", "blue")], at_the_table(war)) == ([1, 1], [])


def test_a_loser_cannot_give_the_win_to_another_against_its_claimants_word(battle):
    war = battle(moves=THREE)
    beats(war, "red-1", "blue-1")
    beats(war, "green-1", "blue-1", "blue-1")
    assert (earned(war, "green"), war.briefing()["details"][0]["disputed"]) == (0, True)


def test_an_old_offer_of_a_truce_does_not_undo_a_reported_win(battle):
    war = battle("online")
    war.do("red-1", "declare", choice="truce")
    beats(war, "red-1", "blue-1")
    assert war.refused("blue-1", "declare", choice="truce") == (409, "report_open")


def test_a_third_player_is_not_asked_and_settles_nothing(battle):
    war = battle(moves=THREE)
    beats(war, "red-1", "blue-1")
    assert "Confirm" not in war.page("green-overlord").text
    assert "Confirm the result" in war.page("blue-overlord").text
    beats(war, "red-1", "blue-1", "green-1")
    assert "blue-1" in at_the_table(war)
    named = {"reporter": "red-1", "about": "blue-1"}
    assert war.refused("green-1", "dispute_report", **named) == (409, "not_your_game")


def test_a_team_mate_confirms_only_the_army_that_they_lead(battle):
    war = two_against_one(battle, "online")
    beats(war, "red-1", "blue-1", together_with=["blue-2"])
    beats(war, "red-1", "blue-1", "blue-2", together_with=["blue-2"])
    assert at_the_table(war) == ["blue-1", "red-1"]


def test_in_two_rooms_two_factions_word_still_settles_a_defeat(war):
    war.ring(**THREE)
    beats(war, "red-1", "blue-1")
    beats(war, "red-1", "blue-1", "green-1")
    assert at_the_table(war) == ["green-1", "red-1"]


def test_two_kills_earn_the_same_together_or_apart(battle):
    together, apart = (two_against_one(battle, "online") for _ in range(2))
    together.do("referee", "eliminate", army="blue-1", together_with=["blue-2"], by="red-1")
    for army in "blue-1", "blue-2":
        beats(apart, "red-1", army, army)
    assert earned(together, "red") == earned(apart, "red") == 2
    for war in together, apart:
        sheet = war.looked_at("record/players.csv").content.decode("utf-8-sig")
        assert max(int(row["Wins"] or 0) for row in csv.DictReader(sheet.splitlines())) == 2


def test_a_report_that_has_carried_its_battle_cannot_be_withdrawn_or_swapped(battle):
    war = battle()
    war.do("blue-1", "draw", army="blue-1")
    war.ring()
    assert war.refused("blue-1", "withdraw_report") == (409, "report_carried")
    assert war.refused("blue-1", "report", army="red-1", by="blue-1") == (409, "report_carried")
    war.do("referee", "overrule_report", reporter="blue-1", about="blue-1")
    assert "is overruled" in war.page("blue-overlord").text


def test_a_disputed_report_never_stands_even_if_it_is_sent_again(battle, clock):
    war = battle()
    beats(war, "red-1", "blue-1")
    war.do("blue-1", "dispute_report", reporter="red-1", about="blue-1")
    beats(war, "red-1", "blue-1", note="Really")
    time_passes(clock, war, 7 * DAY)
    assert (war.turn, earned(war, "red")) == (3, 0)
    beats(war, "red-1", "blue-1", "blue-1")
    assert earned(war, "red") == 3


@pytest.mark.parametrize("both_away", [False, True])
def test_a_bot_confirms_nothing_that_was_played_in_person(battle, clock, both_away):
    war = battle()
    beats(war, "red-1", "blue-1", crushing=True)
    for seat in ["blue-overlord", "red-overlord"][: 1 + both_away]:
        war.do(seat, "hand_over", to="bot", until="2030-08-01T00:00:00Z")
    for _ in range(3):
        runner.play_some_actions(war.id)
    assert at_the_table(war) == ["blue-1", "red-1"]
    time_passes(clock, war, 7 * DAY)
    assert (earned(war, "red"), war.briefing()["positions"]["blue-1"]) == (3, "woadfen")


@pytest.mark.parametrize("age", [HOUR, DAY + HOUR])
def test_the_preview_is_what_ringing_now_does(battle, clock, age):
    war = battle()
    war.do("referee", "set_control", province="ford", faction="blue", reason="Staged")
    beats(war, "red-1", "blue-1")
    time_passes(clock, war, age)
    preview = war.briefing()["preview"]
    war.ring()
    assert preview["control"] == war.briefing()["control"]
    later = " ".join(line["text"] for line in preview["at_the_deadline"])
    assert ("blue 1 is beaten by red 1" in later) == (age < DAY)


def test_differing_scores_are_shown_until_one_is_chosen(battle):
    war = battle()
    beats(war, "red-1", "blue-1", scores={"red-1": 90, "blue-1": 20})
    beats(war, "red-1", "blue-1", "blue-1", scores={"red-1": 55, "blue-1": 54})
    war.ring()
    seats = "red-overlord", "blue-overlord", "referee", "green-overlord"
    shown = ["different scores" in war.page(seat).text for seat in seats]
    assert (earned(war, "red"), shown) == (3, [True, True, True, False])
    doubt = war.briefing()["differing_scores"][0]["doubt"]
    assert war.refused("blue-1", "choose_score", doubt=doubt, version=1) == (409, "own_score")
    assert war.refused("green-1", "choose_score", doubt=doubt, version=1) == (409, "no_doubt")
    war.do("red-1", "choose_score", doubt=doubt, version=1)
    assert not any("different scores" in war.page(seat).text for seat in seats)
    recorded = war.looked_at("record/battles.csv").text
    assert ("55 for red 1" in recorded, "90 for" in recorded) == (True, False)
    for seat, page in ("blue-overlord", ""), ("referee", "journal/"), ("referee", "replay/"):
        assert "Also given" not in war.page(seat, page).text
    assert "The score: 55 for red 1, 54 for blue 1." in war.page("referee", "replay/").text


@pytest.fixture
def played(battle):
    """Turn 3, after a win and an award in turn 2."""
    war = battle()
    beats(war, "red-1", "blue-1", "blue-1")
    war.do("referee", "award", faction="red", points=9, reason="Painted")
    war.ring()
    return war


def test_a_rewind_keeps_later_results_and_awards(played):
    before = scores(played)
    page = played.looked_at("rewind/?turn=1").text
    assert (page.count("checked"), "Painted" in page) == (2, True)
    played.do("referee", "rewind", turn=1, reason="A slip")
    played.ring()
    played.ring()
    assert scores(played) == before


def test_what_is_not_kept_or_no_longer_applies_stays_on_offer_to_the_end(played):
    played.do("referee", "configure", turns=3)
    played.do("referee", "rewind", turn=1, reason="A slip", keep=[])
    played.order("blue-1", "stand")
    for _ in range(3):
        played.ring()
    win, award = played.briefing()["offered"]
    assert played.refused("referee", "redo", entry=win["entry"])[0] == 409
    played.do("referee", "redo", entry=award["entry"])
    assert (played.briefing()["phase"], earned(played, "red")) == ("finished", 9)


def test_a_kept_result_that_no_longer_applies_is_named(played):
    played.do("referee", "rewind", turn=1, reason="A slip")
    played.order("blue-1", "stand")
    played.ring()
    assert (earned(played, "red"), len(played.briefing()["offered"])) == (9, 1)
    assert "no longer applies" in played.looked_at("journal/").text


def test_a_rewind_does_not_let_a_report_stand_ahead_of_its_dispute(battle, clock):
    war = battle()
    beats(war, "red-1", "blue-1")
    war.ring()
    beats(war, "blue-1", "red-1")
    time_passes(clock, war, 3 * DAY)
    war.do("referee", "rewind", turn=2, reason="A slip")
    war.ring()
    assert (earned(war, "red"), war.briefing()["details"][0]["disputed"]) == (0, True)


def test_a_retired_faction_scores_no_more_and_is_listed_apart(battle):
    war = battle(turns=3)
    before = war.briefing()
    sent = war.do("referee", "retire_faction", faction="blue", reason="Moved away")
    war.do("referee", "undo", action=sent["id"])
    assert all(war.briefing()[key] == before[key] for key in ("control", "tables", "standings"))
    war.do("referee", "retire_faction", faction="blue", reason="Moved away")
    asked = ["Standing answers" in war.page(f"{each}-overlord").text for each in ("red", "blue")]
    assert asked == [True, False]
    war.ring()
    war.ring()
    desk = war.briefing()
    assert (desk["results"]["retired"], sorted(scores(war))) == ({"blue": 2}, ["green", "red"])
    assert ("blue" in desk["control"].values(), "blue-1" in desk["positions"]) == (False, False)
    war.do("referee", "release")
    for page in "", "replay/", "record/", "write-up.md", "replay/standings.csv", "map.png", "past/":
        assert war.page("blue-overlord", page).status_code == 200, page
    for page in "", "replay/", "write-up.md":
        assert "left the war with 2 points" in war.page("blue-overlord", page).text, page
    last_row = war.page("blue-overlord", "replay/standings.csv").text.splitlines()[-1]
    assert last_row.startswith('3,"","blue","",2,')
    assert "bring them back" not in war.page("blue-overlord").text


def test_a_faction_can_retire_before_the_start_and_after_the_last_bell(site, ended):
    waiting = site.create()
    waiting.do("referee", "retire_faction", faction="elves", reason="Ill")
    assert "elves" not in [team["id"] for team in waiting.briefing()["teams"]]
    ended.do("referee", "retire_faction", faction="green", reason="Ill")
    assert ended.briefing()["results"]["retired"] == {"green": 2}


def test_a_retired_faction_comes_back_with_what_it_had_earned(battle):
    war = battle()
    war.do("referee", "retire_faction", faction="green", reason="Moved away")
    war.ring()
    war.do("referee", "add_faction", faction="green", armies=2)
    assert (scores(war)["green"], war.briefing()["retired"]) == (2, {})
