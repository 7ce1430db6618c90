"""A later scoring rule does not change a war that has been scored."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from campaigns.maps.reading import bundled_map
from campaigns.rules import scoring
from campaigns.rules.options import Options
from campaigns.storage import readers


@pytest.fixture
def finished(site):
    """Red has Blue's Capitol and wins by it, 5 to Green's 4."""
    war = site.small_war(turns=1)
    for province, faction in ("bluehall", "red"), ("ford", "green"), ("woadfen", "green"):
        war.do("referee", "set_control", province=province, faction=faction, reason="Staged")
    for army in "blue-1", "blue-2":
        war.do("referee", "withdraw", army=army)
    war.ring()
    return war


def told(war):
    desk = war.briefing()
    state_sheet = war.page("referee", "print/state/").text
    scores = [part.partition("<")[0] for part in state_sheet.split("Score <b>")[1:]]
    csv = war.page("referee", "replay/standings.csv").text
    return desk["results"], desk["standings"], scores, csv


def score_a_capitol_at_one(monkeypatch):
    """As a later release might."""
    land, cheaper = scoring.land, Options(points_capitol=1)
    monkeypatch.setattr(scoring, "land", lambda *given: land(*given[:-1], cheaper))


def test_a_finished_war_keeps_its_winner_and_its_arithmetic(finished, monkeypatch):
    before = told(finished)
    score_a_capitol_at_one(monkeypatch)
    assert told(finished) == before
    assert before[0]["winners"] == ["red"]
    finished.reveal()
    assert "2 + 1 × 3" in finished.page("red-overlord").text


def test_a_rewind_takes_the_scores_back_with_the_turn(finished, monkeypatch):
    score_a_capitol_at_one(monkeypatch)
    finished.do("referee", "rewind", turn=1, reason="Score it again")
    assert finished.briefing()["results"] is None
    finished.ring()
    assert finished.briefing()["results"]["winners"] == ["green"]


BOARD = bundled_map().board()
FACTIONS = sorted(BOARD.capitols)[:4]


@given(st.dictionaries(st.sampled_from(list(BOARD.provinces)), st.sampled_from(FACTIONS)))
def test_a_turn_of_format_1_is_scored_as_the_classic_rules_score(control):
    war = {"factions": FACTIONS, "control": control}
    old = {"turn": {"number": 3, "changes": []}, "war": war}
    scores = readers.PUBLISHED.upgraded(old, BOARD, 3)["scores"]
    expected = scoring.scores(BOARD, FACTIONS, control, True, Options(), {})
    assert TypeAdapter(list[scoring.Score]).validate_python(scores) == expected
