"""Orders that come together, and the bell that waits for them."""

import re
from collections import Counter
from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync

from campaigns import gate, tasks
from campaigns.actions.reading import action_from
from campaigns.clock import liveness, pending_orders, steps
from campaigns.storage import store
from refereedesk import backups
from refereedesk.briefings import past_orders
from refereedesk.web.live import admission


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


@pytest.mark.parametrize(("behind", "waits"), [(-0.04, False), (1, True), (4, False)])
def test_a_bell_waits_for_a_process_that_is_behind_but_not_for_one_that_is_gone(
    clock, war, orders, behind, waits
):
    async_to_sync(orders.arrive)(pending_orders.UNREAD, clock.now - timedelta(seconds=behind))
    war.do("referee", "end_turn", turn=1)
    assert (war.turn, orders.are_being_stored()) == (1 if waits else 2, False)


def submission(war, seat, number, **fields):
    body = {"id": str(number), "type": "order", "turn": 1, "command": "capture", **fields}
    return gate.Submission(action_from(body), [war.codes[seat]], None, steps.stamp())


def test_orders_share_a_commit_and_one_that_is_sent_twice_is_stored_once(war):
    waiting = [submission(war, army, 0) for army in ("red-1", "red-2", "red-1", "blue-1")]
    version = store.load(war.id).version
    replies = gate.submit_together(war.id, waiting)
    assert (replies[0], store.load(war.id).version) == (replies[2], version + 1)
    assert war.briefing()["orders_in"] == 3


def test_a_crowd_of_seats_and_visitors_leaves_places_for_referees(monkeypatch):
    monkeypatch.setattr(admission, "_open", Counter())
    visitors = [admission.take(admission.of_a_visitor("watch", str(n % 9))) for n in range(999)]
    seats = [admission.take(admission.of_a_seat(n)) for n in range(admission.MAX_SOCKETS)]
    assert (sum(visitors), seats[-1]) == (admission.MAX_SOCKETS // 8, False)
    assert admission.take(admission.of_a_seat("desk", referee=True))


def test_a_deep_rewind_keeps_later_orders_out_of_the_document_and_brings_them_back(war):
    for command in "stand", "capture", "stand", "capture":
        war.do("red-1", "order", id=f"kept-{war.turn}", turn=war.turn, command=command)
        war.ring()
    war.do("referee", "rewind", turn=1, reason="From the start")
    assert "kept-2" not in store.load(war.id).document
    backups.restore(backups.dump(war.id), replace=True)
    for turn in 2, 3, 4:
        war.ring()
        assert war.briefing("red-1")["receipt"]["id"] == f"kept-{turn}"


def test_past_orders_come_a_page_at_a_time(war, monkeypatch):
    monkeypatch.setattr(past_orders, "TURNS_A_PAGE", 2)
    for _ in range(3):
        war.ring()
    pages = [war.page("red-1", page).text for page in ("orders/", "orders/?before=2")]
    assert [re.findall(r"<b>Turn (\d)|before=(\d)", page) for page in pages] == [
        [("3", ""), ("2", ""), ("", "2")],
        [("1", "")],
    ]
