"""Periodic work that is not the clock's."""

import logging

from celery import shared_task

from campaigns.models import Campaign
from refereedesk.bots import runner

logger = logging.getLogger(__name__)


@shared_task(name="refereedesk.chores")
def chores() -> None:
    for campaign in Campaign.objects.filter(has_bots=True).values_list("id", flat=True):
        try:
            runner.play_a_little(campaign)
        except Exception:
            logger.exception("Campaign %s: the bots could not play", campaign)
