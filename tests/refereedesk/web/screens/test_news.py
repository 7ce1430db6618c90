"""A player's news keeps the game that they played, with its score and its note."""

import pytest

DETAILS = {"scores": {"red-1": 78, "blue-1": 62}, "note": "Close"}
SAID = "The score: 78 for red 1, 62 for blue 1. “Close”"
WON = "report", {"army": "blue-1", "by": "red-1"}, f"blue 1 is beaten by red 1 in Stonyford. {SAID}"
DRAWN = "draw", {"army": "blue-1"}, f"blue 1 and red 1 draw in Stonyford. {SAID}"

each_result = pytest.mark.parametrize("result", [WON, DRAWN], ids=["won", "drawn"])


def reported(site, result, confirmed=True, **fields):
    kind, says, _ = result
    war = site.small_war(format="club", **fields)
    war.ring(red_1="ford", blue_1="ford")
    war.do("red-1", kind, **says, **DETAILS)
    if confirmed:
        war.do("blue-1", kind, **says)
    return war


def assert_only_its_players_are_told(war, result):
    for seat in "red-1", "blue-1":
        assert war.briefing(seat)["news"].count(result[-1]) == 1
    assert all(line.startswith("green") for line in war.briefing("green-1")["news"])


@each_result
def test_a_confirmed_result_is_news_at_once(site, result):
    assert_only_its_players_are_told(reported(site, result), result)


@each_result
def test_a_report_that_stands_is_news_after_the_bell(site, clock, result):
    war = reported(site, result, confirmed=False)
    clock.wait(3 * 24 * 3600)
    war.ring()
    assert_only_its_players_are_told(war, result)


@each_result
def test_a_confirmed_result_is_still_news_after_the_last_bell(site, result):
    war = reported(site, result, turns=2)
    war.ring()
    assert_only_its_players_are_told(war, result)


@each_result
def test_a_confirmed_result_is_still_news_in_the_next_turn(site, result):
    war = reported(site, result)
    war.ring()
    assert_only_its_players_are_told(war, result)


def test_all_who_lose_together_are_told_the_score_once(site):
    war = site.small_war(format="club")
    war.ring(red_1="ford", blue_1="ford", green_1="ford")
    war.do("referee", "eliminate", army="blue-1", together_with=["green-1"], by="red-1", **DETAILS)
    assert f"green 1 is beaten by red 1 in Stonyford. {SAID}" in war.briefing("green-1")["news"]
    for seat in "red-1", "blue-1", "green-1":
        assert " ".join(war.briefing(seat)["news"]).count(SAID) == 1


def test_a_later_game_at_the_table_is_not_given_the_score_of_the_first(site):
    war = site.small_war(format="club")
    war.ring(red_1="ford", blue_1="ford", green_1="ford")
    war.do("referee", "eliminate", army="blue-1", by="red-1", **DETAILS)
    war.do("referee", "eliminate", army="green-1", by="red-1")
    assert "green 1 is beaten by red 1 in Stonyford." in war.briefing("green-1")["news"]
