"""Data folders that name another machine's address, or change as soon as they are served.

Each function stages some, packs them into `folder`, and gives what tests will need.
"""

from datetime import timedelta

from tests.released.staging import LONG_AGO, Staging
from tests.support.events import Event, post_form
from tests.support.ledger import rows, stored
from tests.support.waiting import eventually


def stage(folder, scratch, hooks):
    return {
        "unattended": unattended(folder, scratch, hooks),
        **{how: pair(folder, scratch, hooks, how) for how in ("following", "taken-over")},
    }


def unattended(folder, scratch, hooks):
    """One war has messages that its channels have yet to take. In another, dates have passed."""
    server = Staging(scratch / "unattended", hooks).start()
    try:
        queued = server.site.small_war(format="online", garrisons=[])
        queued.do("referee", "pause")
        hooks.add(queued, "everyone", "json")
        hooks.add(queued, "red", faction="red")
        queued.do("referee", "announce", text="This one arrived")
        eventually(
            lambda: all(each["delivered_at"] for each in queued.briefing()["channels"]),
            "the first message",
        )
        hooks.always |= {"everyone": 500, "red": 500}
        queued.ring(red_1="ford", blue_1="ford")
        queued.do("blue-1", "report", army="blue-1", by="red-1")
        queued.do("referee", "announce", text="This one waited")
        eventually(
            lambda: all(each["trouble"] for each in queued.briefing()["channels"]), "a failed try"
        )

        overdue = server.site.small_war(format="online", garrisons=[])
        overdue.order("red-1", "move", "ford")
        until = (LONG_AGO + timedelta(days=3)).isoformat()
        overdue.do("red-overlord", "hand_over", to="red-1", until=until)
    finally:
        server.stop()
    server.pack(folder / "unattended.zip")
    said = {"queued": _keys(queued), "overdue": _keys(overdue)}
    return said | {"address": f"127.0.0.1:{hooks.port}"}


def pair(folder, scratch, hooks, how):
    """A first server and its standby, in turn 2 of a second timeline, with green 2's order."""
    first = Staging(scratch / f"{how}-first", hooks).start()
    try:
        war = first.site.small_war(turns=3)
        war.do("referee", "pause")
        verb = ["standby", first.site.url, war.codes["referee"]]
        second = Staging(scratch / f"{how}-second", hooks, verb=verb).start()
        try:
            war.fight_at_the_ford()
            war.do("referee", "rewind", turn=1, reason="To have two timelines")
            war.ring()
            war.order("green-2", "move", "mossdale")
            query = "SELECT count(*) FROM campaigns_standbypart WHERE kind = 'entry'"
            eventually(lambda: rows(second, query)[0][0] == stored(first, war)["entries"], "a copy")
            if how == "taken-over":
                post_form(second.site.client(second.site.organiser), "/organiser/standby/")
                Event(second.site, war.id, war.codes).order("red-2", "move", "rustmoor")
        finally:
            second.stop()
    finally:
        first.stop()
    first.pack(folder / f"{how}-first.zip")
    second.pack(folder / f"{how}-second.zip")
    return {"war": _keys(war), "address": f"127.0.0.1:{second.port}"}


def _keys(event):
    return {"campaign": event.id, "codes": event.codes}
