"""Celery's part in the clock. Either task may run late, twice or never: the deadline decides."""

import logging
from datetime import datetime, timedelta
from functools import partial

from celery import shared_task
from django.utils import timezone

from campaigns import gate, pulses, timekeeping
from campaigns.models import Campaign
from campaigns.rules.errors import Refusal

# Over one sweep's interval, so that every deadline gets a countdown. Short, because a countdown
# that a worker holds is lost with that worker.
LOOKAHEAD = timedelta(seconds=1.5)
DRAIN_POLL_SECONDS = 0.05

logger = logging.getLogger(__name__)
_last_pulse: datetime | None = None


@shared_task(name="campaigns.sweep")
def sweep() -> None:
    global _last_pulse
    now = timezone.now()
    soon = Campaign.objects.filter(wake_at__lte=now + LOOKAHEAD).values_list("id", "wake_at")
    for campaign, wake_at in soon:
        if wake_at and wake_at > now:
            ring.apply_async((campaign,), eta=wake_at + timedelta(milliseconds=1))
        else:
            _ring(campaign)
    if _last_pulse is None or abs(now - _last_pulse) >= pulses.SWEEP_INTERVAL:
        pulses.leave(pulses.SWEEP, now)
        _last_pulse = now


@shared_task(name="campaigns.ring")
def ring(campaign: str, polls: int = 40) -> None:
    """Polls while the bell waits for orders in flight. After that, the sweep keeps trying."""
    if _ring(campaign) and polls:
        ring.apply_async((campaign, polls - 1), countdown=DRAIN_POLL_SECONDS)


def _ring(campaign: str) -> bool:
    """Whether the turn still waits for orders. One campaign's trouble never stops another's."""
    try:
        return gate.tick(campaign).turn.waiting == "orders"
    except Refusal as refusal:
        logger.warning("Campaign %s: the clock could not act: %s", campaign, refusal)
    except Exception:
        logger.exception("Campaign %s: the clock could not act", campaign)
    return False


def heartbeat(restarted: bool = False) -> None:
    """Left by each web process every second. The first after an outage pauses the clocks."""
    now = timezone.now()
    last = pulses.last(pulses.WEB)
    if last and (restarted or now - last > pulses.OUTAGE):
        for campaign in Campaign.objects.exclude(wake_at=None).values_list("id", flat=True):
            gate.run(campaign, partial(timekeeping.give_back, heartbeat=last), now)
    pulses.leave(pulses.WEB, now)
