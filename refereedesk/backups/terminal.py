"""What the `backup` and `restore` commands share."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.db import DatabaseError

from campaigns.rules.errors import Refusal
from refereedesk.backups.envelope import Label
from refereedesk.host import database


@contextmanager
def open_database() -> Iterator[None]:
    """Brought up to date, unless a running server has it and has therefore done so."""
    with ExitStack() as stack:
        try:
            stack.enter_context(database.opened())
        except Refusal as refusal:
            if refusal.code != "folder_in_use":
                raise
        try:
            yield
        except DatabaseError as error:
            raise Refusal("bad_database", f"The database failed: {error}") from None


def summary(label: Label) -> str:
    stages = {None: "unreadable", "deploying": "not started", "finished": "finished"}
    return f"{label.name} ({stages.get(label.phase, f'turn {label.turn} of {label.turns}')})"
