"""Periodic work that is not the clock's."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from battles.models import PracticeTable
from campaigns.models import Campaign
from refereedesk.backups import automatic
from refereedesk.bots import duellists, runner

# Chores come every two seconds, which is too slow for a rival across a board.
MOVES_BETWEEN_CHORES = (0.5, 1.0, 1.5)
STILL_PRACTISING = timedelta(minutes=2)

logger = logging.getLogger(__name__)


@shared_task(name="refereedesk.chores")
def chores() -> None:
    with _guarded("The automatic backups could not be saved"):
        automatic.save_due()
    for campaign in _campaigns_with_bots():
        with _guarded(f"Campaign {campaign}: the bots could not play"):
            runner.play_some_actions(campaign)
    practising = PracticeTable.objects.filter(touched_at__gt=timezone.now() - STILL_PRACTISING)
    if table_bots() or practising.exists():
        for seconds in MOVES_BETWEEN_CHORES:
            table_bots.apply_async(countdown=seconds, expires=5)


@shared_task(name="refereedesk.table_bots")
def table_bots() -> bool:
    """One move from each bot whose turn it is. Tells whether a campaign has a duel running."""
    for table in list(PracticeTable.objects.filter(bot_to_move=True).values_list("id", flat=True)):
        with _guarded(f"Practice table {table}: a bot could not move"):
            duellists.practise(table)
    duelling = False
    for campaign in _campaigns_with_bots():
        with _guarded(f"Campaign {campaign}: the bots could not duel"):
            duelling |= runner.play_some_moves(campaign)
    return duelling


def _campaigns_with_bots() -> list[str]:
    return list(Campaign.objects.filter(has_bots=True).values_list("id", flat=True))


@contextmanager
def _guarded(failure: str) -> Iterator[None]:
    try:
        yield
    except Exception:
        logger.exception(failure)
