"""Two campaigns that differ only in facts that a seat may not know send it the same bytes.

A script is a list of steps. A step is one action for both campaigns, or `either` of two.
"""

import json
import re
from contextlib import ExitStack
from hashlib import sha256

import pytest

from tests.support.events import SMALL_MAP, SMALL_PLACES, bearer
from tests.support.processes import eventually
from tests.support.screens import Screen
from tests.support.surface import ACTIONS, SEAT_PAGES, fields_of, with_a_guest
from tests.support.surface import WITH_THE_GUEST as SEATS

LOOK = "Everything is fetched, and everything is tried."
TIMES = re.compile(r'\d{4}-\d\d-\d\dT[\d:.]+(Z|\+00:00)|\d+:\d\d(:\d\d)?|data-now="\d+"')
TOKENS = re.compile(r"\b[A-Za-z0-9]{64}\b")
LETTERS = re.compile(r'(?<=letters)[\\":> ]+[0-9A-Z]{4}|[0-9A-Z]{4}\.svg')


def act(sender, kind, /, **fields):
    return sender, kind, fields


def either(one, other=None):
    return [one, other]


def order(army, turn, command, to=None):
    return act(army, "order", turn=turn, command=command, to=to)


def correct(kind, **fields):
    return act("referee", kind, reason=f"Because of {sorted(fields.values())}", **fields)


def bell(turn):
    return act("referee", "end_turn", turn=turn)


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


def place(faction, swapped=False):
    armies, provinces = zip(*SMALL_PLACES[faction].items(), strict=True)
    positions = dict(zip(armies, provinces[:: -1 if swapped else 1], strict=True))
    return act(f"{faction}-overlord", "deploy", positions=positions)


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


class Witness:
    """All that one campaign sends to some seats, on pages, API and both sockets."""

    def __init__(self, site, roles, screens):
        self.event = event = site.create(map=SMALL_MAP, armies=2, turns=5, rules={"coup": True})
        with_a_guest(event)
        self.roles, self.fetched = roles, []
        self.desk = screens.enter_context(Screen(event, "referee"))
        self.screens = [
            screens.enter_context(Screen(event, SEATS[role], page))
            for role in roles
            for page in (None, "")
        ]

    def play(self, script, side):
        for number, step in enumerate(script):
            if step is LOOK:
                for role in self.roles:
                    self.look(role, number, closed_too=number == len(script) - 1)
            elif action := step[side] if isinstance(step, list) else step:
                answer = self.send(f"step-{number}", *action)
                assert answer.status_code == 200, (action, answer.text)
        self.send("last", *act("referee", "announce", text="That is all"))
        for screen in self.screens:
            eventually(lambda s=screen: "That is all" in str(s.heard[-1]), "the last frame")

    def send(self, action_id, sender, kind, fields):
        fields = {key: each(self.event) if callable(each) else each for key, each in fields.items()}
        answer = self.event.send(sender, kind, id=action_id, **fields)
        if answer.status_code == 200:
            self.desk.catches_up()  # Or two changes might reach the screens as one.
        return answer

    def look(self, role, number, closed_too):
        """What is closed to a role is refused before the war is consulted, so it is tried once."""
        event, seat = self.event, SEATS[role]
        pages = [page for page, roles in SEAT_PAGES.items() if role in roles or closed_too]
        answers = {page: event.page(seat, page) for page in [*pages, "replay/"]}
        for route in (
            "/api/briefing",
            "/api/map",
            "/api/map.png",
            "/api/summary",
            "/api/summary?turn=1",
        ):
            answers[route] = event.site.http.get(route, headers=bearer(event.codes[seat]))
        turn = event.turn
        for kind in (kind for kind, (roles, _) in ACTIONS.items() if role in roles or closed_too):
            answers[kind] = self.send(f"{kind}-{number}", seat, kind, fields_of(kind, turn))
        for what, answer in answers.items():
            picture = answer.headers["Content-Type"] == "image/png"
            body = sha256(answer.content).digest() if picture else self.blur(answer.text)
            if not what.endswith(".svg"):  # It holds only its own address, with the campaign's id.
                self.fetched.append((number, role, what, answer.status_code, body))

    def heard(self):
        return [[self.blur(json.dumps(frame)) for frame in each.heard] for each in self.screens]

    def blur(self, text):
        text = text.replace(self.event.id, "ID").replace(self.event.lobby_code, "LOBBY")
        return LETTERS.sub("LETTERS", TOKENS.sub("TOKEN", TIMES.sub("TIME", text)))


@pytest.mark.parametrize(
    ("script", "roles", "secret"),
    [
        (BATTLE_ROOM, ["warlord", "messenger", "battle_room", "guest"], "results"),
        (WAR_ROOM, ["overlord", "war_room"], "intake"),
    ],
    ids=["the Battle Room", "the War Room"],
)
def test_secrets_change_no_byte_that_a_room_is_sent(served, script, roles, secret):
    with ExitStack() as screens:
        one, other = (Witness(served, roles, screens) for _ in range(2))
        one.play(script, 0)
        other.play(script, 1)
    assert one.event.briefing()[secret] != other.event.briefing()[secret]
    for first, second in zip(one.fetched, other.fetched, strict=True):
        assert first == second
    for first, second in zip(one.heard(), other.heard(), strict=True):
        assert len(first) > 3
        assert first == second
