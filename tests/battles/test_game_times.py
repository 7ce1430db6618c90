"""Finding a time for a game, and what a stand-in is told of it."""

from datetime import UTC, datetime

import pytest

EARLY, LATE, OTHER = (f"2030-06-0{day}T17:00:00Z" for day in (5, 6, 7))


@pytest.fixture
def melee(site, clock):
    """red-1 and red-2 against blue-1, each with a player of their own."""
    clock.now = datetime(2030, 6, 3, tzinfo=UTC)
    war = site.small_war(format="online", garrisons=[])
    war.ring(red_2="rustmoor")
    war.ring(red_1="ford", red_2="ford", blue_1="ford")
    for seat in "red-1", "red-2", "blue-1":
        war.briefing(seat)
    war.do("blue-1", "offer_times", times=[LATE, EARLY], note="After work")
    return war


def planned(war):
    return war.briefing("blue-1")["table"]["planned"]


def test_a_team_mates_yes_books_nobody_else(melee):
    melee.do("red-1", "accept_time", at=LATE)
    melee.do("red-2", "accept_time", at=EARLY)
    assert not planned(melee)["agreed"]
    assert "Agree a time" in melee.page("red-1").text
    melee.do("red-2", "set_game_time", at=LATE)
    game = planned(melee)
    assert (game["agreed"], game["at"], len(game["offers"])) == (True, LATE, 1)


def test_a_stale_or_impossible_time_changes_nothing(melee, clock):
    before = planned(melee)
    assert melee.refused("red-1", "accept_time", at=OTHER)[1] == "time_not_offered"
    past = [OTHER, "2030-01-01T10:00:00Z"]
    assert melee.refused("red-1", "offer_times", times=past)[1] == "time_passed"
    assert melee.refused("red-1", "offer_times", times=[OTHER], seen={"at": None})[0] == 409
    clock.now = datetime(2030, 6, 6, tzinfo=UTC)
    assert melee.refused("red-1", "accept_time", at=EARLY)[1] == "time_passed"
    assert planned(melee) == before


def test_a_new_offer_keeps_the_answers_to_a_time_that_it_repeats(melee):
    melee.do("red-1", "offer_times", times=[LATE, OTHER])
    offers = [(each["at"], each["accepted_by"]) for each in planned(melee)["offers"]]
    assert offers == [(LATE, ["blue-1", "red-1"]), (OTHER, ["red-1"])]


def test_one_yes_counts_for_every_army_that_its_player_fights_for(melee):
    melee.do("red-2", "hand_over", to="red-1", until=OTHER)
    melee.do("red-1", "accept_time", army="red-1", at=EARLY)
    assert planned(melee)["agreed"]


def test_a_stand_ins_page_lists_what_the_absent_player_owes(melee):
    melee.do("blue-1", "hand_over", to="blue-2", until=OTHER)
    page = melee.page("blue-2").text
    assert "For blue 1: Play red 1 and red 2" in page
    assert f'href="{melee.address("blue-1")}#battle-1"' in page


def test_a_yes_is_taken_back_and_a_time_that_suits_nobody_goes(melee):
    melee.do("red-1", "accept_time", at=LATE)
    for at in EARLY, LATE:
        melee.do("blue-1", "accept_time", at=at, accept=False)
    assert planned(melee)["offers"] == [{"at": LATE, "accepted_by": ["red-1"]}]
