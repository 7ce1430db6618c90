"""Orders that come together, and bells that are drawn before they fall."""

import pytest
from asgiref.sync import async_to_sync

from campaigns import tasks
from campaigns.clock import liveness, pending_orders


@pytest.fixture
def orders():
    pending_orders.pending_orders.cache_clear()
    yield pending_orders.pending_orders()
    pending_orders.pending_orders.cache_clear()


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
