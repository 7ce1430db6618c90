"""Everything in one process: Daphne, with Celery beat and a worker in threads."""
