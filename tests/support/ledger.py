"""Players who keep acting through a fault, and an audit of all that they were told."""

import json
import secrets
import sqlite3
import threading
from collections import Counter
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from random import Random

import httpx
import psycopg

from tests.support.events import SMALL_PLACES
from tests.support.screens import Screen
from tests.support.waiting import eventually

# No army leaves its homeland, so every move succeeds, and each turn shows which order counted.
HOMES = {army: list(places.values()) for places in SMALL_PLACES.values() for army in places}
WATCHING = ("referee", "war-room", "red-1")


def quiet_war(site, turn_seconds=2):
    rules = {"friendly_swaps_pass": True}
    return site.small_war(turns=200, turn_seconds=turn_seconds, rules=rules)


def rows(server, query):
    """Straight from the database of a `Serve` or a `Cluster`."""
    if url := getattr(server, "database_url", None):
        connection = psycopg.connect(url, autocommit=True)
    else:
        connection = sqlite3.connect(server.data / "refereedesk.sqlite3", timeout=60)
    with closing(connection):
        return connection.execute(query).fetchall()


def stored(server, event):
    query = f"SELECT document FROM campaigns_campaign WHERE id = '{event.id}'"
    return json.loads(rows(server, query)[0][0])


@dataclass(frozen=True)
class Answer:
    seat: str
    action: dict
    status: int
    body: dict


class Ledger:
    """While it is open, every Warlord changes their order again and again, and screens watch.

    `events` is one campaign, as reached through each web process. Closing it runs the audit.
    """

    def __init__(self, server, *events, seed=0, pace=0.3):
        self.server, self.events, self.seed, self.pace = server, events, seed, pace
        self.answers, self.troubles = [], []
        self.screens = [Screen(event, seat) for event in events for seat in WATCHING]
        self._done, self._abandoned = threading.Event(), False
        self._players = [threading.Thread(target=self._play, args=[army]) for army in HOMES]

    def __enter__(self):
        with ExitStack() as watching:
            for screen in self.screens:
                watching.enter_context(screen)
            self._watching = watching.pop_all()
        for player in self._players:
            player.start()
        self.takes_orders()
        return self

    def __exit__(self, failure, *details):
        self._abandoned = failure is not None
        self._done.set()
        with self._watching:
            for player in self._players:
                player.join()
            if not failure:
                self.send("referee", "pause")
                eventually(lambda: self.briefing()["phase"] == "open", "the turn to be published")
                for screen in self.screens:
                    screen.catches_up()
                self.audit()

    def briefing(self):
        return self.events[0].briefing()

    def turn(self):
        return max(screen.heard[-1]["turn"] for screen in self.screens)

    def running_turn(self):
        """The referee's briefing, at a moment when the clock runs."""
        return eventually(lambda: (now := self.briefing())["clock"]["deadline"] and now, "a turn")

    def takes_orders(self):
        seen = len(self.answers)
        eventually(
            lambda: any(a.status == 200 for a in self.answers[seen:]), "an order to be taken"
        )

    def plays_on(self, by_hand=False):
        """Until a bell rings, and every screen shows the next turn."""
        turn = self.briefing()["turn"]
        if by_hand:
            self.send("referee", "end_turn", turn=turn)

        def rung():
            # On a busy machine, a short fault may last long enough to count as an outage.
            if self.screens[0].heard[-1]["clock"]["paused"]:
                self.send("referee", "resume")
            return all(screen.heard[-1]["turn"] > turn for screen in self.screens)

        eventually(rung, f"every screen to leave turn {turn}")
        if not by_hand:
            self.takes_orders()

    def send(self, seat, kind, **fields):
        """As a phone does: the same action again, until it is taken or refused for good."""
        action = {"id": secrets.token_hex(8), **fields}

        def answered():
            with suppress(httpx.TransportError):
                response = secrets.choice(self.events).send(seat, kind, **action)
                if response.status_code < 500:
                    answer = Answer(seat, action, response.status_code, response.json())
                    self.answers.append(answer)
                    return answer
                self.troubles.append((response.status_code, response.json()))
            return self._abandoned

        return eventually(answered, f"an answer to {seat}'s {kind}")

    def audit(self):
        assert {status for status, _ in self.troubles} <= {503}, self.troubles
        assert {answer.status for answer in self.answers} <= {200, 409}
        mine = f"WHERE campaign_id = '{self.events[0].id}' ORDER BY number"
        journal = rows(
            self.server, f"SELECT number, kind, turn, action_id FROM campaigns_entry {mine}"
        )
        published = rows(self.server, f"SELECT document FROM campaigns_publishedturn {mine}")
        state = stored(self.server, self.events[0])
        self._audit_journal(journal, state)
        self._audit_turns([json.loads(document) for (document,) in published], state)

    def _audit_journal(self, journal, state):
        assert [number for number, *_ in journal] == list(range(1, state["entries"] + 1))
        for once_a_turn in "bell", "published":
            turns = [turn for _, kind, turn, _ in journal if kind == once_a_turn]
            assert turns == list(range(1, state["turn"]["number"]))
        times = Counter(action for *_, action in journal)
        for answer in self.answers:
            assert times[answer.action["id"]] == (answer.status == 200), answer

    def _audit_turns(self, published, state):
        last_taken = {
            (answer.action["turn"], answer.seat): answer.action
            for answer in self.answers
            if answer.status == 200 and answer.seat in HOMES
        }
        places = {army: place for team in SMALL_PLACES.values() for army, place in team.items()}
        turns = [*(each["turn"] for each in published), state["turn"]]
        assert [turn["number"] for turn in turns] == list(range(1, len(turns) + 1))
        for turn in turns:
            for army in HOMES:
                assert turn["start"]["armies"][army]["province"] == places[army]
                taken = last_taken.pop((turn["number"], army), {})
                counted = [each["id"] for each in turn["hand_ins"].get(army, []) if "order" in each]
                assert counted[-1:] == ([taken["id"]] if taken else []), (turn["number"], army)
                places[army] = taken.get("to", places[army])
        assert not last_taken

    def _play(self, army):
        random = Random(f"{self.seed} {army}")
        while not self._done.wait(random.uniform(0, 2 * self.pace)):
            self.send(
                army, "order", turn=self.turn(), command="move", to=random.choice(HOMES[army])
            )
