"""Messages, a bell and the end of an absence, which were still to come when the release stopped."""

import pytest

from tests.released import folders
from tests.support.stand_in import StandIn
from tests.support.waiting import eventually

pytestmark = pytest.mark.server


@pytest.fixture(scope="module")
def hooks():
    with StandIn() as stand_in:
        yield stand_in


@pytest.fixture(scope="module", params=folders.WITH_FOLDERS)
def wars(request, hooks, tmp_path_factory):
    hooks.tries.clear()
    said, own = folders.said(request.param, "unattended"), f"127.0.0.1:{hooks.port}"
    scratch, env = tmp_path_factory.mktemp("old"), {"REFEREEDESK_CHANNEL_HOSTS": own}
    addresses = said["address"], own
    with folders.opened(request.param, "unattended", scratch, addresses, env=env) as server:
        yield {name: folders.event(server, said[name]) for name in ("queued", "overdue")}


def test_queued_messages_are_sent_in_order_and_none_that_had_arrived(wars, hooks):
    wars["queued"].do("referee", "announce", text="This one is new")
    for name in "everyone", "red":
        eventually(lambda n=name: "This one is new" in str(hooks.texts(n)), f"all of {name}")
        assert "This one waited" in hooks.texts(name)[-2]
        assert "This one arrived" not in str(hooks.texts(name))
    waited = ["turn_published", "pairings", "result", "announcement"]
    assert hooks.events("everyone") == [*waited, "announcement"]
    assert any(post.picture for post in hooks.taken("red"))


def test_an_absence_ends_and_an_order_outlasts_a_bell_that_was_missed(wars):
    war = wars["overdue"]
    eventually(lambda: war.briefing()["away"] == {}, "the absence to end")
    war.send("referee", "end_turn", turn=1)  # The clock may have rung it first.
    eventually(lambda: war.turn == 2, "the bell")
    assert war.briefing()["positions"]["red-1"] == "ford"
