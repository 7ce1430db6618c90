"""SIGKILL of the first server at seeded moments under load. After each, the two swap roles."""

import secrets
import threading
import time
from contextlib import suppress
from random import Random

import httpx

from tests.support.ledger import HOMES, quiet_war, rows
from tests.support.waiting import eventually

KILLS, WHILE_KEEPING_UP, MOST_KILLS = 50, 45, 100
KILLS_PER_CAMPAIGN = 10


class Rush:
    """Six Warlords, a referee and newcomers, who each act without a pause until the server dies."""

    def __init__(self, war, seed):
        self.war, self.random = war, Random(seed)
        self.actions, self.codes, self.refused, self.slowest = [], [], [], 0.0
        self._turn = war.turn
        sends = [*(self._orders(army) for army in HOMES), self._announce, self._join]
        self._senders = [threading.Thread(target=self._keep_on, args=[send]) for send in sends]

    def until_the_death_of(self, server):
        receipts, moment = self.random.randint(1, 20), self.random.uniform(0, 0.05)
        for sender in self._senders:
            sender.start()
        try:
            eventually(lambda: len(self.actions) >= receipts or self.refused, "receipts")
            time.sleep(moment)
        finally:
            server.kill()
            for sender in self._senders:
                sender.join()
        assert self.refused == []

    @property
    def standby_kept_up(self):
        """It is behind only once a receipt has waited a second for it."""
        return self.slowest < 1

    def _keep_on(self, send):
        with suppress(httpx.TransportError):
            while not self.refused:
                began = time.monotonic()
                try:
                    answer = send()
                finally:
                    self.slowest = max(self.slowest, time.monotonic() - began)
                if answer.status_code != 200:
                    self.refused.append(answer.text)
                elif "code" in answer.json():
                    self.codes.append(answer.json()["code"])
                    return  # The lobby has room for only so many.
                else:
                    self.actions.append(answer.json()["id"])

    def _orders(self, army):
        """Each differs from the one before, since a mere repeat is not journalled."""
        places = HOMES[army]

        def send():
            order = self.war.briefing(army)["order"] if not sent else None
            last = sent[-1] if sent else order and order.get("to")
            sent.append(places[last == places[0]])
            return self.war.send(army, "order", turn=self._turn, command="move", to=sent[-1])

        sent = []
        return send

    def _announce(self):
        return self.war.send("referee", "announce", text=secrets.token_hex(4))

    def _join(self):
        return self.war.knock(secrets.token_hex(4))


def new_war(site):
    war = quiet_war(site, turn_seconds=900)
    war.do("referee", "set_lobby")
    war.lobby_code = war.briefing()["lobby"]["code"]
    return war


def test_nothing_acknowledged_while_the_standby_keeps_up_is_missing_after_a_takeover(laptops):
    first, second = laptops
    kills = while_keeping_up = 0
    # A machine so busy that the standby falls behind needs more kills, and does not fail.
    while kills < KILLS or while_keeping_up < WHILE_KEEPING_UP:
        assert kills < MOST_KILLS, f"The standby kept up for only {while_keeping_up} kills."
        if kills % KILLS_PER_CAMPAIGN == 0:
            war = new_war(first.site)
        second.stand_by_for(war)
        rush = Rush(war, seed=kills)
        rush.until_the_death_of(first)
        war, lobby_code = second.take_over(war), war.lobby_code
        war.lobby_code = lobby_code
        if rush.standby_kept_up:
            journal = rows(second, "SELECT action_id FROM campaigns_entry")
            badges = rows(second, "SELECT code FROM campaigns_badge")
            missing = {*rush.actions, *rush.codes} - {each for (each,) in journal + badges}
            assert missing == set(), f"Kill {kills}, of {len(rush.actions)} actions"
        kills, while_keeping_up = kills + 1, while_keeping_up + rush.standby_kept_up
        war.do("referee", "resume")
        war.ring()
        first, second = second, first
    print(f"{while_keeping_up} of {kills} kills came while the standby was keeping up.")
