from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from campaigns.rules.errors import BadInput, Refusal
from refereedesk import backups
from refereedesk.backups import envelope, terminal
from refereedesk.management.base import DeskCommand


class Command(DeskCommand):
    help = "Opens a backup here, with the same codes and dice, and its clock paused."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file")
        parser.add_argument(
            "--replace", action="store_true", help="if the campaign is here; a copy of it is kept"
        )
        parser.add_argument("--data", metavar="DIR", help="where campaigns are kept")

    def handle(self, *args: Any, **options: Any) -> None:
        name = options["file"]
        data = _read(name)
        with terminal.open_database():
            try:
                state = backups.restore(data, replace=options["replace"])
            except backups.AlreadyHere as here:
                raise Refusal(here.code, f"{here.message} Add --replace to replace it.") from None
            except Refusal as refusal:
                raise Refusal(refusal.code, f"{name}: {refusal.message}") from None
        paused = " Its clock is paused." if state.clock.paused else ""
        self.stdout.write(f"Restored {terminal.summary(envelope.peek(data))}.{paused}")


def _read(name: str) -> bytes:
    try:
        with Path(name).open("rb") as file:
            return file.read(envelope.MAX_FILE_BYTES)
    except OSError as error:
        raise BadInput("unreadable_file", f"{name}: {error.strerror}.") from None
