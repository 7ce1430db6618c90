"""What a step of the machine's clock does at moments that a real server cannot be held at."""

from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from campaigns import gate, tasks
from campaigns.actions.orders import SealOrder
from campaigns.clock import liveness, steps, timekeeping


@pytest.fixture
def step(clock, monkeypatch):
    zero = [steps.origin()[1]]
    monkeypatch.setattr(steps, "_measure_zero", lambda: zero[0])
    monkeypatch.setattr(steps, "_zero", zero[0])
    monkeypatch.setattr(steps, "_last_step", None)

    def by(seconds):
        zero[0] += seconds
        clock.wait(seconds)

    return by


def seconds_left(war):
    deadline = datetime.fromisoformat(war.briefing()["clock"]["deadline"])
    return (deadline - timezone.now()).total_seconds()


@pytest.mark.parametrize("seconds", [-3600, 3600])
def test_a_request_stamped_before_a_step_rings_no_bell_after_it(step, war, clock, seconds):
    stamp = clock.now
    step(seconds)
    gate.run(war.id, timekeeping.catch_up, stamp)
    assert (war.turn, seconds_left(war)) == (1, 900)


@pytest.mark.parametrize("jumps", [(7200, -15), (-3600, 7200), (-15,), (3600, 3600)])
def test_an_order_that_waits_through_steps_still_follows_the_one_before(step, war, clock, jumps):
    war.order("red-1", "move", "ford")
    clock.wait(1)
    stamp = steps.stamp()
    for seconds in jumps:
        clock.wait(20)
        step(seconds)
        gate.tick(war.id)
    order = SealOrder(id="second-order", turn=1, command="move", to="rustmoor")
    reply = gate.submit(war.id, order, [war.codes["red-1"]], stamp=stamp)
    assert datetime.fromisoformat(reply["at"]) == clock.now - timedelta(seconds=20 * len(jumps))
    assert war.briefing("red-1")["order"]["to"] == "rustmoor"


@pytest.mark.parametrize("seconds", [-3600, 3600])
def test_a_sleep_during_which_the_clock_is_set_is_still_an_outage(step, war, clock, seconds):
    clock.wait(100)
    tasks.heartbeat()
    clock.wait(1200)
    step(seconds)
    tasks.heartbeat()
    assert war.briefing()["clock"] == {"paused": True, "deadline": None, "paused_seconds": 800}


@pytest.mark.parametrize("seconds", [-3600, 3600])
def test_health_goes_by_the_time_that_has_really_passed(step, site, clock, seconds):
    liveness.record(liveness.SWEEP, clock.now)
    step(seconds)
    assert site.http.get("/health").status_code == 200
    clock.wait(11)
    assert site.http.get("/health").status_code == 503


def test_a_battle_keeps_its_age(step, war):
    war.fight_at_the_ford()
    (before,) = gate.tick(war.id).war.battles
    step(-600)
    (after,) = gate.tick(war.id).war.battles
    assert before.opened_at - after.opened_at == timedelta(seconds=600)
