import pytest

from campaigns.storage import channel_queues
from refereedesk.host import pictures
from refereedesk.notices import delivery
from tests.support.stand_in import StandIn


@pytest.fixture
def hooks(settings):
    """`hooks.deliver()` does what the chores would, in this thread."""
    settings.CHANNEL_HOSTS = ["127.0.0.1"]
    with StandIn() as stand_in:
        stand_in.deliver = lambda: [delivery.deliver(queue) for queue in channel_queues.due()]
        yield stand_in


@pytest.fixture
def undrawn(monkeypatch):
    """Sends what a picture is drawn from, since drawing takes a second."""
    monkeypatch.setattr(pictures, "map_png", lambda *given: b"\x89PNG" + repr(given[1:]).encode())
