"""Two campaigns in two rooms, which differ only in what a seat may not know, look the same."""

import pytest

from tests.support.twins import LOOK, act, bell, correct, either, look_the_same, order, place


def plan(army, turn, command, to=None):
    orders = {army: {"command": command, "to": to}}
    return act(f"{army.partition('-')[0]}-overlord", "plan", turn=turn, orders=orders)


def scan(reader, shown_by):
    """The reader takes the newest dispatch that another seat's screen shows for them."""

    def letters(event):
        b = event.briefing(shown_by)
        parts = b["dispatches"][0]["parts"] if b["role"] == "messenger" else b["written"]
        return next(part["letters"] for part in parts if part.get("reader", reader) == reader)

    return act(reader, "take_dispatch", letters=letters)


# Red 1's order works in one campaign and fails in the other. It then fights, falls and is
# refused in different places, for different reasons, and a different faction wins.
BATTLE_ROOM = [
    either(place("red"), place("red", swapped=True)),
    place("blue"),
    either(place("green")),
    LOOK,
    act("referee", "start"),
    either(act("blue-overlord", "deal", cards={"blue-1": 2, "blue-2": 0})),
    either(act("green-1", "pass_cards")),
    either(act("blue-2", "back_coup", army="blue-1")),
    either(act("blue-2", "call_judge")),
    either(act("referee", "roll", turn=1, rolls={"red-1": [20]})),
    either(order("red-2", 1, "stand"), order("red-2", 1, "capture_move", "bluehall")),
    order("red-1", 1, "capture_move", "ford"),
    either(plan("red-1", 1, "capture"), plan("red-1", 1, "move", "redkeep")),
    either(act("red-overlord", "set_relation", faction="blue", relation="enemy")),
    either(act("red-overlord", "write_dispatch", turn=1, note="Nobody has scanned this")),
    either(act("blue-overlord", "write_dispatch", turn=1, note="Another team's")),
    either(scan("blue-messenger", "blue-overlord")),
    either(scan("blue-1", "blue-messenger")),
    either(act("referee", "give_award", title="The Good Sport", seat="red-1")),
    LOOK,
    bell(1),
    either(
        correct("set_control", province="redkeep", faction="blue"),
        correct("set_control", province="ford", faction="green"),
    ),
    either(
        correct("set_position", army="red-2", province="rustmoor"),
        correct("set_position", army="red-2", province="ford"),
    ),
    either(
        correct("set_position", army="blue-1", province="woadfen"),
        correct("set_position", army="blue-1", province="rustmoor"),
    ),
    either(order("blue-1", 2, "move", "ford"), order("blue-1", 2, "move", "redkeep")),
    bell(2),
    either(act("blue-1", "declare", choice="truce")),
    LOOK,
    act("referee", "eliminate", army="red-1", by="blue-1"),
    either(
        act("blue-overlord", "set_stance", faction="red", stance="refuse"),
        act("red-overlord", "set_stance", faction="red", stance="refuse"),
    ),
    bell(3),
    order("red-1", 4, "return"),
    bell(4),
    LOOK,
    bell(5),
    LOOK,
]

# The map is the same in both. Orders, cards, votes, tables and a coup are not.
WAR_ROOM = [
    either(place("blue", swapped=True)),
    place("red"),
    LOOK,
    place("blue"),
    act("referee", "start"),
    either(act("red-2", "pass_cards")),
    either(act("blue-overlord", "deal", cards={"blue-1": 2, "blue-2": 0})),
    either(act("red-1", "back_coup", army="red-2")),
    either(act("blue-overlord", "set_stance", faction="red", stance="refuse")),
    either(order("red-2", 1, "stand"), order("red-2", 1, "move", "bluehall")),
    either(act("referee", "spoil_card", turn=1, seat="blue-2", mark="unreadable")),
    either(order("red-1", 1, "move", "ford"), order("red-1", 1, "capture_move", "ford")),
    order("blue-1", 1, "move", "ford"),
    either(plan("blue-1", 1, "capture")),
    either(act("red-1", "write_dispatch", turn=1, note="Still with the Messenger")),
    either(scan("red-messenger", "red-1")),
    act("red-overlord", "write_dispatch", turn=1, note="Delivered in one campaign"),
    scan("red-messenger", "red-overlord"),
    either(scan("red-2", "red-messenger")),
    LOOK,
    bell(1),
    either(
        act("red-1", "declare", choice="fight"),
        act("referee", "declare_table", army="red-1", choice="truce"),
    ),
    either(act("red-1", "play_cards", count=1), order("red-1", 2, "capture")),
    either(act("red-1", "call_judge")),
    LOOK,
    bell(2),
    LOOK,
    either(
        act("referee", "eliminate", army="blue-1", by="red-1"),
        act("referee", "storm", armies=["blue-1"]),
    ),
    either(order("blue-1", 3, "return")),
    either(act("blue-1", "leave_return", on=False)),
    bell(3),
    LOOK,
]


@pytest.mark.parametrize(
    ("script", "roles", "secret"),
    [
        (BATTLE_ROOM, ["warlord", "messenger", "battle_room", "guest"], "results"),
        (WAR_ROOM, ["overlord", "war_room"], "intake"),
    ],
    ids=["the Battle Room", "the War Room"],
)
def test_secrets_change_no_byte_that_a_room_is_sent(served, script, roles, secret):
    one, other = look_the_same(served, script, roles, rules={"coup": True})
    assert one[secret] != other[secret]
