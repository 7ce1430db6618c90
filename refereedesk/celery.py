"""The Celery application: `celery -A refereedesk worker`, and `celery -A refereedesk beat`."""

import os

from celery import Celery, signals
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "refereedesk.settings")

FAIRNESS_TASK = "refereedesk.fairness"
OUTBOX_TASK = "refereedesk.outbox"
CHANNELS_TASK = "refereedesk.channels"

app = Celery(
    "refereedesk",
    include=["campaigns.tasks", "refereedesk.tasks", "refereedesk.map_library.fairness.tasks"],
    # These take seconds, and no bell may wait behind one. Deployed workers know the queue's name.
    task_routes={
        task: {"queue": "fairness"} for task in (FAIRNESS_TASK, OUTBOX_TASK, CHANNELS_TASK)
    },
)
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()


@signals.task_prerun.connect
def _drop_broken_connections(**details: object) -> None:
    """Tasks share a lasting connection, which a restart of the database leaves dead."""
    close_old_connections()
