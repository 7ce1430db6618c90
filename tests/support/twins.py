"""Two campaigns that differ only in secrets, and all that each sends to some seats.

A script is a list of steps. A step is one action for both campaigns, or `either` of two.
"""

import json
import re
from contextlib import ExitStack
from hashlib import sha256

from tests.support.events import SMALL_MAP, SMALL_PLACES, bearer
from tests.support.screens import Screen
from tests.support.surface import ACTIONS, SEAT_PAGES, SEATS, fields_of, with_a_guest
from tests.support.waiting import eventually

LOOK = "Everything is fetched, and everything is tried."
TIMES = re.compile(r'\d{4}-\d\d-\d\dT[\d:.]+(Z|\+00:00)|\d+:\d\d(:\d\d)?|data-now="\d+"')
TOKENS = re.compile(r"\b[A-Za-z0-9]{64}\b|(?<=/ID/)[0-9a-f]{24,32}\b|(?<=/join/)\w{10}")
OWN_CODE = re.compile(r'<svg[^>]* class="qr">.*?</svg>\s*<p><code>[^<]*', re.DOTALL)
TO_THE_RECORDS = re.compile(r'd="[^"]*"/></svg>(?=\s*<p class="words"><span>Scan for the records)')
"""That QR code holds only an address with the campaign's id."""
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


def place(faction, swapped=False):
    armies, provinces = zip(*SMALL_PLACES[faction].items(), strict=True)
    positions = dict(zip(armies, provinces[:: -1 if swapped else 1], strict=True))
    return act(f"{faction}-overlord", "deploy", positions=positions)


class Witness:
    """All that one campaign sends to some seats, on pages, API and both sockets."""

    def __init__(self, site, roles, screens, probes, fields):
        """`probes` are actions that must be refused, tried by each role at each look."""
        self.event = event = site.create(map=SMALL_MAP, armies=2, turns=5, **fields)
        self.seats = SEATS | {"guest": with_a_guest(event).guest}
        self.roles, self.probes, self.fetched = roles, probes, []
        self.desk = screens.enter_context(Screen(event, "referee"))
        self.screens = [
            screens.enter_context(Screen(event, self.seats[role], page))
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
        event, seat = self.event, self.seats[role]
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
        for index, (kind, fields) in enumerate(self.probes):
            now = fields | {"turn": turn} if "turn" in fields else fields
            answers[f"probe {index}"] = answer = self.send(f"p{index}-{number}", seat, kind, now)
            assert answer.status_code != 200, (role, kind, fields)
        for what, answer in answers.items():
            picture = answer.headers["Content-Type"] == "image/png"
            body = sha256(answer.content).digest() if picture else self.blur(answer.text)
            if not what.endswith(".svg"):  # It holds only its own address, with the campaign's id.
                self.fetched.append((number, role, what, answer.status_code, body))

    def heard(self):
        """A page is sent the code that it was opened with, and any other would show."""
        return [
            [self.blur(json.dumps(frame)).replace(own, "OWN") for frame in each.heard]
            for each in self.screens
            for own in [self.event.codes[each.seat]]
        ]

    def blur(self, text):
        text = text.replace(self.event.id, "ID").replace(self.event.lobby_code, "LOBBY")
        text = TO_THE_RECORDS.sub("", OWN_CODE.sub("OWN CODE", text))
        return LETTERS.sub("LETTERS", TOKENS.sub("TOKEN", TIMES.sub("TIME", text)))


def look_the_same(site, script, roles, probes=(), **fields):
    """Plays both, requires the same bytes, and gives the referee's two briefings."""
    with ExitStack() as screens:
        one, other = (Witness(site, roles, screens, probes, fields) for _ in range(2))
        one.play(script, 0)
        other.play(script, 1)
    for first, second in zip(one.fetched, other.fetched, strict=True):
        assert first == second, (first[:3], first_difference(first, second))
    for first, second in zip(one.heard(), other.heard(), strict=True):
        assert len(first) > 3
        assert first == second, first_difference(first, second)
    return one.event.briefing(), other.event.briefing()


def first_difference(one, other):
    texts = str(one), str(other)
    at = next((n for n, (a, b) in enumerate(zip(*texts, strict=False)) if a != b), 0)
    return [text[max(at - 150, 0) : at + 150] for text in texts]
