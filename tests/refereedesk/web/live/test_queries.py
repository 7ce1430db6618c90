"""What an order and a bell cost the database, however many screens are open."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns import tasks
from campaigns.clock import liveness
from refereedesk.web.live.hub import Audience
from refereedesk.web.live.sockets import BriefingSocket, PageSocket

pytestmark = pytest.mark.parametrize("armies", [1, 3, 10], ids=lambda n: f"{n} armies a team")


@pytest.fixture
def event(site, armies):
    event = site.create(armies=armies)
    event.do("referee", "start")
    return event


@pytest.fixture
def screens(event):
    """Both kinds of socket for every seat, as they stand once they have been let in."""
    audience = Audience()
    for seat, code in event.codes.items():
        page, program = PageSocket(), BriefingSocket()
        page.subject = program.subject = event.id
        page.wanted, page.page, page.codes, program.code = seat, None, {code}, code
        audience.watchers |= {page, program}
    assert len(told_by(audience)) == len(audience.watchers)
    return audience


def told_by(audience):
    audience.load(next(iter(audience.watchers)))
    return [watcher for watcher in audience.watchers if audience.frame_for(watcher)]


def cost(act, screens):
    """The statements of an action and of briefing the screens, and the seats that were told."""
    with CaptureQueriesContext(connection) as acting:
        act()
    statements = [query["sql"].split()[0] for query in acting]
    with CaptureQueriesContext(connection) as briefing:
        told = {watcher.seat for watcher in told_by(screens)}
    return [each for each in statements if each not in ("SAVEPOINT", "RELEASE")], briefing, told


def test_an_order_takes_five_queries_and_one_more_briefs_the_screens(event, screens):
    def order():
        event.do("elves-1", "order", turn=1, command="capture")

    statements, briefing, told = cost(order, screens)
    assert statements == ["SELECT", "SELECT", "SELECT", "INSERT", "UPDATE"]
    assert len(briefing) == 1
    assert told == {"elves-1", "elves-messenger", "referee", "battle-room"}


def test_a_bell_takes_seven_queries_and_one_more_briefs_the_screens(event, screens, clock):
    event.order("elves-1", "capture")
    clock.wait(901)
    liveness.record(liveness.WEB, clock.now)

    statements, briefing, told = cost(lambda: tasks.ring(event.id), screens)
    assert statements == ["SELECT", "SELECT", "SELECT", "INSERT", "INSERT", "UPDATE", "INSERT"]
    assert len(briefing) == 1
    assert told == event.codes.keys()
    assert event.turn == 2
