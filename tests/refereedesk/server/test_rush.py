"""In a rush, stamping goes before storing, and storing before rendering. Nothing waits for ever."""

import asyncio
from types import SimpleNamespace

import pytest
from asgiref.sync import async_to_sync
from django.utils import timezone

from campaigns import tasks
from campaigns.clock import liveness, pending_orders
from refereedesk.server import arrivals
from refereedesk.web.live import hub

FLOOD = pending_orders.SWAMPING_ORDERS + 1


@pytest.fixture
def orders():
    pending_orders.pending_orders.cache_clear()
    yield pending_orders.pending_orders()
    pending_orders.pending_orders.cache_clear()


@pytest.fixture
def watch(monkeypatch):
    """Stands in for the monotonic clock. The test sets `watch.seconds`."""
    stopped = SimpleNamespace(seconds=100.0, monotonic=lambda: stopped.seconds)
    for module in pending_orders, arrivals, hub:
        monkeypatch.setattr(module, "time", stopped)
    return stopped


async def arrive(orders, count=1):
    return [await orders.arrive("0a1b2c3d", timezone.now()) for _ in range(count)]


async def waits(task):
    await asyncio.wait([task], timeout=0.02)
    return not task.done()


def an_order_at_the_door():
    async def receive():
        return {"type": "http.request", "body": b'{"type": "order"}'}

    async def store(scope, receive, send):
        pass

    scope = {"path": "/api/actions", "headers": []}
    return asyncio.create_task(arrivals.ArrivalStamps(store)(scope, receive, None))


@pytest.mark.parametrize("flood_goes_on", [False, True])
def test_storing_waits_until_a_flood_is_stamped_or_a_second_is_up(orders, watch, flood_goes_on):
    async def play():
        await an_order_at_the_door()
        await arrive(orders, FLOOD)
        order = an_order_at_the_door()
        assert await waits(order)
        assert len(orders.stamps) == FLOOD + 1
        watch.seconds += 1.1 if flood_goes_on else 0.2
        await arrive(orders, flood_goes_on)
        await asyncio.wait_for(order, 60)

    async_to_sync(play)()


@pytest.mark.parametrize("ending", ["lands", "is stuck", "is followed by more"])
def test_rendering_waits_for_an_order_until_it(orders, watch, ending):
    async def play():
        (ticket,) = await arrive(orders)
        rendering = asyncio.create_task(hub.wait_for_pending_orders())
        assert await waits(rendering)
        if ending == "lands":
            await orders.leave(ticket)
        elif ending == "is stuck":
            watch.seconds += 0.2
        else:
            watch.seconds += 0.6
            await arrive(orders)
        await asyncio.wait_for(rendering, 60)

    async_to_sync(play)()


def test_sweeps_leave_a_waiting_bell_alone_until_it_has_waited_too_long(
    clock, war, orders, django_assert_num_queries
):
    async_to_sync(orders.arrive)(war.id, clock.now)
    clock.wait(1)
    war.do("referee", "end_turn", turn=1)
    with django_assert_num_queries(1):
        tasks.ring(war.id)
    assert war.briefing()["waiting"] == "orders"
    clock.wait(pending_orders.LONGEST_WAIT_SECONDS)
    liveness.record(liveness.WEB, clock.now)
    tasks.ring(war.id)
    assert war.turn == 2
