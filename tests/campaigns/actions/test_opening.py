import pytest

from tests.support.events import SMALL_MAP, SMALL_PLACES


@pytest.fixture
def event(site):
    return site.create(map=SMALL_MAP, armies=2)


@pytest.mark.parametrize(
    "positions",
    [{"red-1": "ford"}, {"red-1": "redkeep", "red-2": "redkeep"}, {"blue-1": "redkeep"}],
    ids=["abroad", "together", "a rival's"],
)
def test_armies_are_placed_apart_in_their_own_homeland(event, positions):
    assert event.refused("red-overlord", "deploy", positions=positions)[0] == 422


def test_placements_are_revealed_together_and_the_rest_are_placed(event):
    event.do("red-overlord", "deploy", positions=SMALL_PLACES["red"])
    assert event.briefing("red-overlord")["positions"] == SMALL_PLACES["red"]
    assert event.briefing("blue-overlord")["positions"] == {}
    event.do("referee", "start")
    positions = event.briefing("blue-overlord")["positions"]
    assert positions.items() > SMALL_PLACES["red"].items()
    assert {positions["blue-1"], positions["blue-2"]} == {"bluehall", "woadfen"}
    assert event.refused("referee", "start")[0] == 409


def test_cards_are_dealt_again_in_turn_one_alone(war):
    assert war.refused("red-overlord", "deal", cards={"red-1": 2, "red-2": 1})[0] == 422
    war.do("red-overlord", "deal", cards={"red-1": 2, "red-2": 0})
    assert [war.briefing(army)["cards"] for army in ("red-1", "red-2")] == [2, 0]
    war.ring()
    assert war.refused("red-overlord", "deal", cards={"red-1": 1, "red-2": 1})[0] == 409


def test_dealing_tells_an_overlord_nothing_of_tables_or_hands(war):
    war.do("referee", "set_cards", seat="red-1", count=6, reason="A prize")
    war.do("referee", "set_position", army="red-1", province="woadfen", reason="Misread")
    assert "exactly 2" in war.send("red-overlord", "deal", cards={}).json()["message"]
    war.do("red-overlord", "deal", cards={"red-2": 2})
    assert war.briefing("red-messenger")["carried"] == 5
