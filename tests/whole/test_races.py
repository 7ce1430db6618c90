"""Requests that reach a real server at the same moment."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.waiting import eventually


def together(war, *actions):
    with ThreadPoolExecutor(len(actions)) as senders:
        answers = [senders.submit(war.send, seat, kind, **more) for seat, kind, more in actions]
    return [answer.result().status_code for answer in answers]


def test_many_bells_end_one_turn(served):
    war = served.small_war()
    statuses = together(war, *[("referee", "end_turn", {"turn": 1})] * 6)
    assert (sorted(statuses), war.turn) == ([200, 409, 409, 409, 409, 409], 2)


def test_of_two_different_results_one_is_applied(served):
    war = served.small_war()
    war.fight_at_the_ford()
    results = {"army": "red-1", "by": "blue-1"}, {"army": "blue-1", "by": "red-1"}
    statuses = together(war, *[("referee", "eliminate", result) for result in results])
    assert sorted(statuses) == [200, 409]
    assert [each["army"] for each in war.briefing()["fallen"]] == [
        results[statuses.index(200)]["army"]
    ]


def test_an_order_changed_at_the_bell_counts_exactly_if_it_was_acknowledged(served):
    for _ in range(5):
        war = served.small_war()
        war.order("red-1", "move", "redkeep")
        change = ("red-1", "order", {"turn": 1, "command": "move", "to": "ford"})
        _, changed = together(war, ("referee", "end_turn", {"turn": 1}), change)
        eventually(lambda war=war: war.turn == 2, "the turn to be published")
        assert war.briefing()["positions"]["red-1"] == {200: "ford", 409: "redkeep"}[changed]
        assert war.briefing("red-1")["order"] is None
