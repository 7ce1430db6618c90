"""Runs two pieces of work in a chosen order against a real database, and prints what came of it.

It is a program of its own, because the tests' database is in memory and has one connection.
"""

import json
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import nullcontext

import django
from django.core.management import call_command

from tests.support.events import SMALL_MAP

django.setup()

from campaigns import creation, gate  # noqa: E402
from campaigns.actions.reading import action_from  # noqa: E402
from campaigns.storage import store  # noqa: E402
from refereedesk import backups  # noqa: E402
from refereedesk.backups import envelope, reading  # noqa: E402

OVERTAKING_SECONDS = 2
"""How long work that ought to be held up is given to show that it is not."""


def send(state, seat, kind, **fields):
    action = action_from({"id": f"{seat}-{kind}", "type": kind, **fields})
    gate.submit(state.id, action, [state.person(state.seats[seat]).code])


def started():
    state = creation.create(creation.NewCampaign(name="A race", map=SMALL_MAP))
    send(state, "referee", "start")
    return state


def two_orders(locked):
    """One order stops after it has read the campaign, and lets another try to overtake it."""
    state, load, has_read = started(), store.load, threading.Event()
    if not locked:
        store.writing = nullcontext
        gate.Entry.objects.bulk_create = lambda rows: None  # Its constraint is a second guard.

    def load_and_wait(campaign, lock=False):
        loaded = load(campaign, lock and locked)
        if not has_read.is_set():
            has_read.set()
            second = pool.submit(send, state, "blue-1", "order", turn=1, command="stand")
            wait([second], OVERTAKING_SECONDS if locked else None)
        return loaded

    store.load = load_and_wait
    with ThreadPoolExecutor(1) as pool:
        send(state, "red-1", "order", turn=1, command="stand")
    return sorted(load(state.id).state.turn.hand_ins)


def a_bell_while_packing():
    """The bell must ring although a backup is half packed, and the backup must be whole."""
    state, seal = started(), envelope.seal

    def seal_slowly(label, pieces):
        first = next(pieces)
        with ThreadPoolExecutor(1) as pool:
            pool.submit(send, state, "referee", "end_turn", turn=1).result()
        return seal(label, [first, *pieces])

    envelope.seal = seal_slowly
    backup = reading.read(backups.dump(state.id))
    return {
        "backup": [backup.state.turn.number, len(backup.turns)],
        "now": store.load(state.id).state.turn.number,
    }


def a_bell_while_deleting():
    """The backup that a deletion keeps must hold what happened while it was being packed."""
    state, seal = started(), envelope.seal

    def seal_slowly(label, pieces):
        envelope.seal = seal
        with ThreadPoolExecutor(1) as pool:
            pool.submit(send, state, "referee", "end_turn", turn=1).result()
        return seal(label, pieces)

    envelope.seal = seal_slowly
    backups.delete(state.id)
    return [each.label.turn for each in backups.folder.kept(state.id)]


if __name__ == "__main__":
    call_command("migrate", verbosity=0)
    print(json.dumps(globals()[sys.argv[1]](*map(json.loads, sys.argv[2:]))))
