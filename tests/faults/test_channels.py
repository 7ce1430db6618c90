"""Real servers post to an address that hangs, asks for a wait, fails and goes, and are killed."""

import pytest

from tests.conftest import OFFLINE
from tests.support.cluster import running
from tests.support.processes import Serve
from tests.support.stand_in import HANG, HOSTS, RETRY_AFTER, SECRET, StandIn
from tests.support.waiting import eventually


@pytest.fixture(params=["laptop", "server"])
def deployed(request, tmp_path):
    """Its site, the process that posts, and its logs."""
    if request.param == "laptop":
        server = Serve(tmp_path, env=OFFLINE | HOSTS).start()
        yield server.site, server, server.log.read_text
        server.stop()
    else:
        names, postgres = (
            ("web1", "worker1", "fairness", "beat"),
            request.getfixturevalue("postgres"),
        )
        with running(tmp_path, postgres, names, OFFLINE | HOSTS) as cluster:
            yield cluster.site, cluster["fairness"], cluster.logs


def test_nothing_is_lost_or_out_of_order_and_no_bell_waits(deployed):
    site, sender, logs = deployed
    war = site.small_war(format="online", garrisons=[], turns=3)
    with StandIn() as hooks:
        for name in "good", "bad", "gone":
            hooks.add(war, name)
        hooks.scripts["bad"], hooks.always["gone"] = [HANG, 429, 500], 404
        war.ring(red_1="ford", blue_1="ford")
        eventually(lambda: hooks.tries.get("bad"), "the address to hang")

        # While that one hangs, the clock rings a bell, and the other channel is told.
        war.do("referee", "set_clock", turn=2, seconds=1)
        eventually(lambda: "turn 2 of 3 is over" in str(hooks.texts("good")), "the other channel")
        assert hooks.taken("bad") == []

        sender.kill()
        sender.start()
        war.do("blue-1", "report", army="blue-1", by="red-1")
        war.ring()
        for name in "good", "bad":
            eventually(lambda n=name: "The war is over" in str(hooks.texts(n)), f"all of {name}")

    # The kill may have come between a message and the note that it was taken.
    assert hooks.texts("bad") == list(dict.fromkeys(hooks.texts("good")))
    assert sum(bool(post.picture) for post in hooks.taken("bad")) == 3
    asked, again = hooks.tries["bad"][1:3]
    assert (asked.answer, again.at - asked.at >= RETRY_AFTER) == (429, True)
    assert len(hooks.tries["gone"]) == 1
    assert SECRET not in logs()
    assert "Traceback" not in logs()
