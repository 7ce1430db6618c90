"""The twin campaigns of `test_secrecy`, on an open map and in fog."""

from tests.support.twins import LOOK, act, bell, correct, either, look_the_same, place

WYRM = {"id": "wyrm", "name": "The Wyrm", "province": "ford", "points": 2}
# What a rival's army is doing must not show in the reason for a refusal.
PROBES = [
    ("order", {"turn": None, "army": "blue-1", "command": "move", "to": "mossdale"}),
    ("order", {"turn": None, "army": "blue-1", "command": "return"}),
    ("report", {"army": "green-1", "by": "blue-1"}),
    ("report", {"army": "blue-1", "by": "red-1", "battle": 1}),
    ("report", {"army": "red-1", "by": "green-1", "together_with": ["green-2"]}),
    ("draw", {"army": "blue-1"}),
    ("draw", {"army": "blue-1", "battle": 1, "reporter": "blue-1"}),
    ("declare", {"army": "blue-1", "choice": "truce", "battle": 1}),
    ("withdraw_report", {"army": "blue-1", "battle": 1}),
]


def order(army, turn, command, to=None):
    overlord = f"{army.partition('-')[0]}-overlord"
    return act(overlord, "order", army=army, turn=turn, command=command, to=to)


def award(faction, points, reason):
    return act("referee", "award", faction=faction, points=points, reason=reason)


# The map is the same in both. Rivals' orders, cards, votes and standing answers are not.
OPEN = [
    either(place("blue", swapped=True)),
    LOOK,
    place("blue"),
    place("green"),
    place("red"),
    act("referee", "start"),
    either(act("blue-overlord", "deal", cards={"blue-1": 2, "blue-2": 0})),
    either(act("blue-overlord", "set_stance", faction="red", stance="refuse")),
    either(order("blue-2", 1, "stand"), order("blue-2", 1, "capture")),
    either(order("blue-1", 1, "move", "ford"), order("blue-1", 1, "capture_move", "ford")),
    order("green-1", 1, "move", "ford"),
    LOOK,
    bell(1),
    either(act("blue-1", "declare", choice="truce")),
    either(order("green-1", 2, "move", "rustmoor"), order("green-2", 2, "move", "mossdale")),
    either(act("blue-1", "call_judge")),
    LOOK,
]

# Red stays at home, and sees as far as the ford. Beyond it, blue and green meet in one campaign
# and not in the other, and earn the same points for different reasons.
FOG = [
    either(place("blue"), place("blue", swapped=True)),
    place("red"),
    place("green"),
    act("referee", "start"),
    either(order("green-2", 1, "move", "mossdale"), order("green-2", 1, "stand")),
    either(act("blue-overlord", "set_stance", faction="red", stance="refuse")),
    bell(1),
    either(
        correct("set_position", army="blue-1", province="mossdale"),
        correct("set_position", army="blue-1", province="woadfen"),
    ),
    either(act("blue-overlord", "draw", army="blue-1", scores={"blue-1": 78, "green-1": 62})),
    LOOK,
    either(act("green-overlord", "draw", army="green-1", note="Out of time")),
    either(award("blue", 1, "Painted"), award("blue", 1, "On time")),
    either(
        correct("set_position", army="green-1", province="mossdale"),
        correct("set_position", army="green-1", province="greentower"),
    ),
    # It comes into sight from different places.
    either(
        correct("set_position", army="blue-1", province="woadfen"),
        correct("set_position", army="blue-1", province="mossdale"),
    ),
    order("blue-1", 2, "move", "ford"),
    bell(2),
    LOOK,
]


def test_on_an_open_map_a_rivals_orders_cards_and_votes_change_no_byte(served):
    roles = ["overlord", "warlord", "war_room", "guest"]
    one, other = look_the_same(served, OPEN, roles, PROBES, format="council", people="one_a_seat")
    assert one["intake"] != other["intake"]


def test_in_fog_what_is_out_of_sight_changes_no_byte(served):
    roles = ["overlord", "war_room", "battle_room", "guest"]
    fields = {"format": "club", "garrisons": [WYRM], "rules": {"points_draw": 0}}
    one, other = look_the_same(served, FOG, roles, PROBES, **fields)
    assert one["score_lines"] != other["score_lines"]
