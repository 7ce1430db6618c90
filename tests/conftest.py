from datetime import timedelta

import httpx
import pytest
from django.core.cache import cache
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections
from django.utils import timezone
from hypothesis import HealthCheck, settings

from campaigns.people import codes
from campaigns.storage import channel_queues
from refereedesk.host import pictures
from refereedesk.notices import delivery
from tests.support import browsers, services
from tests.support.events import Site
from tests.support.processes import Serve
from tests.support.stand_in import StandIn

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

OFFLINE = {"DJANGO_SETTINGS_MODULE": "tests.support.server_settings"}
IN_A_TEMPLATE = '.html", line'
"""As a traceback says."""
LONGEST_FIRST = ("browser", "whole", "faults", "server_mode", "released", "refereedesk", "battles")
MARKED_BY_FOLDER = {"browser": "browser", "faults": "fault", "server_mode": "server"}
MARKED_BY_FIXTURE = {"chromium": "browser"} | dict.fromkeys(
    ("served", "server", "postgres", "redis", "old"), "server"
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks each test by its folder and its fixtures, before `-m` chooses among them.

    The quick tests come last, so that no worker is left alone with a long file.
    """
    for item in items:
        marks = map(MARKED_BY_FIXTURE.get, item.fixturenames)
        for mark in {MARKED_BY_FOLDER.get(item.nodeid.split("/")[1]), *marks} - {None}:
            item.add_marker(mark)
    rank = {folder: place for place, folder in enumerate(LONGEST_FIRST)}
    items.sort(key=lambda item: rank.get(item.nodeid.split("/")[1], len(rank)))


@pytest.fixture(autouse=True)
def _no_limits_left_over():
    cache.clear()


@pytest.fixture
def site(db):
    """The product in this process, with no sockets and no beat."""
    for signal in request_started, request_finished:
        signal.disconnect(close_old_connections)  # It would end the test's transaction.
    return Site("http://desk.test", codes.organiser_code(), httpx.WSGITransport(WSGIHandler()))


@pytest.fixture
def war(site):
    return site.small_war()


@pytest.fixture
def clock(monkeypatch):
    """Stops time in this process. `clock.wait(seconds)` moves it on."""

    class Clock:
        now = timezone.now().replace(microsecond=0)

        def wait(self, seconds):
            self.now += timedelta(seconds=seconds)

    stopped = Clock()
    monkeypatch.setattr(timezone, "now", lambda: stopped.now)
    return stopped


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    """The `Site` of a real `serve` process, which tests share. It may post to its `hooks`."""
    with StandIn() as hooks:
        env = OFFLINE | {"REFEREEDESK_CHANNEL_HOSTS": f"127.0.0.1:{hooks.port}"}
        server = Serve(tmp_path_factory.mktemp("served"), env=env).start()
        server.site.hooks = hooks
        yield server.site
    server.stop()
    assert "Traceback" not in server.output(), server.output()


@pytest.fixture
def server(tmp_path):
    """A real `serve` process that the test may kill and start again."""
    own = Serve(tmp_path, env=OFFLINE).start()
    yield own
    own.stop()
    assert IN_A_TEMPLATE not in own.log.read_text(), own.log.read_text()


@pytest.fixture(scope="session")
def postgres():
    service = services.Postgres().start()
    yield service
    service.remove()


@pytest.fixture
def redis(tmp_path):
    service = services.Redis(tmp_path).start()
    yield service
    service.stop()


@pytest.fixture(scope="module")
def chromium():
    """While it is open the ORM refuses to run, so browser tests have modules of their own."""
    with browsers.launched() as browser:
        yield browser


@pytest.fixture
def devices(chromium):
    watched = browsers.Devices(chromium)
    yield watched
    assert watched.close() == []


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
