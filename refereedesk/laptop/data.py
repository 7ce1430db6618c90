"""Taking a data folder, and bringing its database up to date."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock, Timeout

from campaigns.rules.errors import Refusal


@contextmanager
def opened() -> Iterator[None]:
    """The system lets go of the lock when the process ends, however it ends."""
    folder = settings.DATA_DIR
    lock = FileLock(folder / "serve.lock", timeout=0)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        message = f"Referee Desk is already running on {folder}. Stop it, or choose another --data."
        raise Refusal("folder_in_use", message) from None
    except OSError as error:
        raise Refusal("bad_folder", f"Cannot keep data in {folder}: {error.strerror}.") from None
    try:
        _migrate()
        yield
    finally:
        lock.release()


def _migrate() -> None:
    try:
        executor = MigrationExecutor(connection)
        loader = executor.loader
        if loader.applied_migrations.keys() - loader.disk_migrations.keys():
            raise Refusal(
                "newer_data", "A newer Referee Desk has used this data. Upgrade this one."
            )
        if executor.migration_plan(loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    except DatabaseError as error:
        name = connection.settings_dict["NAME"]
        raise Refusal("bad_database", f"Cannot open the database {name}: {error}") from None
