import json

import pytest
from websockets.sync.client import connect

from tests.released.samples import SAMPLES, read, tried_on
from tests.support.events import bearer, cookie_header
from tests.support.waiting import PATIENCE, eventually

pytestmark = tried_on(each for each in SAMPLES if each.form == "folder")


@pytest.fixture
def addresses(old):
    return read(old.sample.release, "interface")["addresses"]


def test_every_address_answers_as_it_did(old, addresses):
    """An address that takes only POST answers 405, and one that is gone 404."""
    browser = old.site.client(*addresses["codes"])
    eventually(lambda: browser.get("/health").is_success, "the first sweep")
    now = {address: browser.get(address).status_code for address in addresses["pages"]}
    assert now == addresses["pages"]


def test_every_pages_socket_still_sends_the_page(old, addresses):
    cookies = cookie_header(old.site.client(*addresses["codes"]))
    for address in addresses["sockets"]:
        assert first_news(old, address, {"Cookie": cookies, "Origin": old.site.url})["html"]


def test_the_briefings_socket_still_sends_the_briefing(old):
    briefing = first_news(old, "/ws/briefing", bearer(old["mid-fight"].codes["red-1"]))
    assert briefing["seat"]["id"] == "red-1"


def first_news(old, address, headers):
    url = old.site.url.replace("http", "ws", 1) + address
    with connect(url, additional_headers=headers, proxy=None) as socket:
        while "now" in (frame := json.loads(socket.recv(PATIENCE))):
            pass
    return frame
