"""An order's way through a web process's queues and threads."""

import asyncio

import httpx
import pytest
from django.core.handlers.wsgi import WSGIHandler

from campaigns import gate
from campaigns.storage import owed_to_standby, store
from refereedesk.server.arrivals import ArrivalStamps
from refereedesk.web import shared_commits
from tests.support.events import bearer, cookie_header
from tests.support.waiting import eventually

pytestmark = pytest.mark.django_db(transaction=True)
ORDER = {"id": "1", "type": "order", "turn": 1, "command": "capture"}


def marking(get_response):
    def mark(request):
        response = get_response(request)
        response["Seen"] = request.path
        return response

    return mark


def post_all(*requests):
    """Gives each one's answer, and what a standby is owed before that may leave."""

    async def post(http, path, headers, body):
        owed_to_standby.owed.set(owed := [])
        return await http.post(path, headers=headers, json=body), owed

    async def play():
        server = httpx.ASGITransport(ArrivalStamps(WSGIHandler()))
        async with httpx.AsyncClient(transport=server, base_url="http://desk.test") as http:
            return await asyncio.gather(*(post(http, *each) for each in requests))

    return asyncio.run(play())


def from_a_page(war, seat, **fields):
    war.page(seat)
    browser = war.browser(seat)
    headers = {"Cookie": cookie_header(browser), "X-CSRFToken": browser.cookies["csrftoken"]}
    return war.address(seat, "act"), headers, ORDER | fields


def test_a_middleware_that_is_added_to_the_settings_sees_orders(war, settings):
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, f"{__name__}.marking"]
    war.briefing("red-2")
    for request in from_a_page(war, "red-1"), ("/api/actions", bearer(war.codes["red-2"]), ORDER):
        ((answer, _),) = post_all(request)
        assert (answer.status_code, answer.headers["Seen"]) == (200, request[0])
    assert war.briefing()["orders_in"] == 2


@pytest.fixture
def slow_first_commit(monkeypatch):
    """It lasts until all of four orders have come. Gives the size of each commit that is tried."""
    sizes, submit_together = [], gate.submit_together

    def slowly(campaign, together):
        if not sizes:
            line = shared_commits._lines[campaign]
            eventually(lambda: len(together) + len(line.waiting) == 4, "the other orders")
        sizes.append(len(together))
        return submit_together(campaign, together)

    monkeypatch.setattr(gate, "submit_together", slowly)
    return sizes


def test_orders_that_wait_share_a_commit_and_each_receipt_waits_for_the_standby(
    war, slow_first_commit
):
    war.do("referee", "set_standby", address="http://standby.test")
    orders = [from_a_page(war, seat) for seat in ("red-1", "red-2", "blue-1", "blue-2")]
    version = store.load(war.id).version
    answers = post_all(*orders)
    assert ({answer.status_code for answer, _ in answers}, slow_first_commit) == ({200}, [1, 3])
    assert sorted(owed.version - version for _, (owed,) in answers) == [1, 2, 2, 2]


def test_an_order_that_is_refused_takes_no_other_with_it(war, slow_first_commit):
    good = [from_a_page(war, seat) for seat in ("red-1", "red-2")]
    bad = [from_a_page(war, seat, command="move", to="atlantis") for seat in ("blue-1", "blue-2")]
    answers = [answer for answer, _ in post_all(*good, *bad)]
    assert [answer.is_success for answer in answers] == [True, True, False, False]
    assert answers[2].json()["error"] == "unknown_province"
    assert war.briefing()["orders_in"] == 2
