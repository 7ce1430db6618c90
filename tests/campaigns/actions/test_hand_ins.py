"""Which order counts, and what its sender is told."""

import pytest


def counted(war, army):
    (row,) = (row for row in war.briefing()["intake"] if row["army"] == army)
    return row["counted"] and row["counted"]["order"]["command"]


@pytest.mark.parametrize("second", ["red-1", "referee"])
def test_the_later_order_counts_although_the_servers_clock_stepped_back(clock, war, second):
    clock.wait(60)
    war.order("red-1", "capture")
    clock.wait(-15)
    war.do(second, "order", seat="red-1", turn=1, command="stand")
    assert counted(war, "red-1") == "stand"


def test_a_card_that_should_not_be_there_is_taken_out(war):
    war.order("red-1", "capture")
    war.do("referee", "order", id="stray", seat="red-1", turn=1, command="stand")
    removal = {"turn": 1, "army": "red-1", "hand_in": "stray"}
    war.do("referee", "remove_order", **removal)
    assert counted(war, "red-1") == "capture"
    assert war.refused("referee", "remove_order", **removal) == (409, "unknown_order")


@pytest.mark.parametrize(("turn", "freed"), [(2, True), (None, False)])
def test_a_result_dated_before_the_bell_frees_the_victor_to_order(war, turn, freed):
    war.fight_at_the_ford()
    war.do("referee", "hold", turn=2)
    war.ring()
    war.do("referee", "eliminate", army="blue-1", by="red-1", turn=turn)
    card = {"seat": "red-1", "turn": 2, "command": "move", "to": "woadfen", "before_bell": True}
    answer = war.send("referee", "order", **card)
    war.do("referee", "cards_in", turn=2)
    assert war.briefing()["positions"]["red-1"] == ("woadfen" if freed else "ford")
    assert freed or "enters it as before the bell" in answer.json()["message"]


@pytest.mark.parametrize("held", [False, True])
def test_a_late_order_is_told_what_counted_instead(war, held):
    war.do("referee", "hold", turn=1, on=held)
    war.ring(red_1="ford", blue_1="ford")

    def told(army, **order):
        return war.send(army, "order", turn=1, **order).json()["message"]

    assert told("red-1", command="stand").endswith("Your earlier order counts: Move to Stonyford.")
    assert told("blue-1", command="move", to="ford").endswith("handed in before, and that counts.")
    assert told("red-2", command="stand").endswith("Your army has no order for it.")
