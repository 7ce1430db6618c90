"""What a web process checks, and records, every few seconds while it has screens."""

import logging
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta

from django.db import DatabaseError
from django.utils import timezone

from battles.models import PracticeTable
from campaigns.clock import liveness
from campaigns.models import Campaign, LastSeen
from campaigns.storage import store

PRESENT_FOR = timedelta(seconds=7)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Status:
    versions: dict[str, int]
    sweep_alive: bool


def check_in(process: str, subjects: list[str], present: Collection[tuple[str, str]]) -> Status:
    now = timezone.now()
    try:
        liveness.record(process, now, list(present))
    except DatabaseError as error:
        logger.warning("Who is connected could not be stored: %s", error)
    versions = dict(Campaign.objects.filter(pk__in=subjects).values_list("id", "version"))
    if others := set(subjects) - versions.keys():
        versions.update(PracticeTable.objects.filter(pk__in=others).values_list("id", "version"))
    return Status(versions, liveness.alive(liveness.SWEEP, now))


def connected(campaign: str) -> list[str]:
    """The seats that have a screen open, on any web process."""
    now = timezone.now()
    processes = LastSeen.objects.filter(name__startswith="screens:")
    if (gone := processes.filter(at__lt=now - timedelta(days=1))).exists():
        with store.writing():
            gone.delete()
    lists = processes.filter(at__gte=now - PRESENT_FOR).values_list("data", flat=True)
    return sorted({seat for each in lists for whose, seat in each if whose == campaign})
