"""Server mode plays trials on a queue of their own: `celery -A refereedesk worker -Q fairness`."""

from celery import shared_task

from refereedesk.celery import FAIRNESS_TASK


@shared_task(name=FAIRNESS_TASK)
def play_a_shift(key: str) -> None:
    # Every worker loads this module, and most never run it.
    from refereedesk.map_library.fairness import runs, trial

    runs.work(key, trial.batches)
