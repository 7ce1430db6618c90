"""A laptop that sleeps or dies gives back the time in which nobody could order."""

import re
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

from campaigns.clock.liveness import OUTAGE
from tests.support.ledger import Ledger, quiet_war, rows, stored
from tests.support.processes import manage
from tests.support.waiting import eventually, sleep_until

MOMENT = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d")


def let_time_pass(server, gone):
    """Moves every stored time back, which to a stopped server is the same thing."""

    def earlier(found):
        return (datetime.fromisoformat(found[0]) - gone).isoformat(found[0][10])

    with closing(sqlite3.connect(server.data / "refereedesk.sqlite3")) as database, database:
        database.create_function("earlier", 1, lambda text: text and MOMENT.sub(earlier, text))
        database.execute("UPDATE campaigns_lastseen SET at = earlier(at)")
        database.execute(
            "UPDATE campaigns_campaign SET document = earlier(document), wake_at = earlier(wake_at)"
        )


def last_heartbeat(server):
    ((at,),) = rows(server, "SELECT at FROM campaigns_lastseen WHERE name = 'web'")
    return datetime.fromisoformat(f"{at}Z")


def test_a_laptop_that_dies_at_three_minutes_comes_back_paused_there(server):
    war = server.site.small_war(turn_seconds=180)
    phone = war.browser("red-1")
    war.order("red-1", "move", "ford")
    deadline = datetime.fromisoformat(war.briefing()["clock"]["deadline"])
    eventually(lambda: last_heartbeat(server) > deadline - timedelta(seconds=180), "a heartbeat")
    server.kill()
    showed = (deadline - last_heartbeat(server)).total_seconds()
    let_time_pass(server, timedelta(minutes=20))
    server.start()

    briefing = war.briefing("red-1")
    assert (briefing["turn"], briefing["order"]["to"]) == (1, "ford")
    assert briefing["clock"] == {"paused": True, "deadline": None, "paused_seconds": showed}
    assert phone.get(war.address("red-1")).status_code == 200
    pressed = datetime.fromisoformat(war.do("referee", "resume")["at"])
    deadline = datetime.fromisoformat(war.briefing()["clock"]["deadline"])
    assert deadline >= pressed + timedelta(seconds=showed)


def test_a_long_freeze_past_the_deadline_rings_no_bell(server):
    war = quiet_war(server.site, turn_seconds=3)
    with Ledger(server, war) as ledger:

        def frozen_in_mid_turn():
            with server.frozen():
                state = stored(server, war)
                deadline = state["clock"].get("deadline")
                if deadline and last_heartbeat(server) < datetime.fromisoformat(deadline):
                    sleep_until(deadline, plus=OUTAGE.total_seconds())
                    return state["turn"]["number"]
            return None

        turn = eventually(frozen_in_mid_turn)
        eventually(lambda: war.briefing()["clock"]["paused"], "the clock to pause")
        briefing = war.briefing()
        assert (briefing["turn"], briefing["phase"], briefing["outage"]) == (turn, "open", True)
        ledger.plays_on()


def test_a_short_freeze_past_the_deadline_rings_the_bell_late(server):
    war = quiet_war(server.site)
    with Ledger(server, war) as ledger:
        running = ledger.running_turn()
        with server.frozen():
            sleep_until(running["clock"]["deadline"], plus=0.5)
        for screen in ledger.screens:
            screen.reaches(running["turn"] + 1)


def test_a_second_serve_on_the_same_data_is_refused_and_disturbs_nothing(server):
    war = server.site.small_war()
    clock = war.briefing()["clock"]
    second = manage(
        "serve", "--host", "127.0.0.1", "--port", 0, "--data", server.data, "--no-browser"
    )
    assert second.returncode == 1
    assert second.stderr.startswith(
        f"CommandError: Referee Desk is already running on {server.data}"
    )
    assert war.briefing()["clock"] == clock
