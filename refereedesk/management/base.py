"""What the commands share."""

import io
import json
import sys
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from campaigns.limits import MAX_UPLOAD_BYTES
from campaigns.parsing import parse_json
from campaigns.rules.errors import BadInput, Refusal, TooLarge
from refereedesk.rosters.players import Player


class DeskCommand(BaseCommand):
    """A refusal ends the command with its message, and no traceback."""

    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except Refusal as refusal:
            raise CommandError(refusal.message) from None

    def print_json(self, data: object) -> None:
        self.stdout.write(json.dumps(data, indent=2))

    def print_players(self, players: Iterable[Player], notes: Iterable[str]) -> None:
        for note in notes:
            self.stderr.write(f"Note: {note}", style_func=str)
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # Windows would pipe it in a code page.
        self.stdout.write(json.dumps([*map(asdict, players)], indent=1, ensure_ascii=False))


def read_file(name: str) -> bytes:
    """`-` is standard input."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            content = file.read(MAX_UPLOAD_BYTES + 1)
    except OSError as error:
        raise BadInput("unreadable_file", f"{name}: {error.strerror}.") from None
    if len(content) > MAX_UPLOAD_BYTES:
        raise TooLarge("too_large", f"{name}: a file may be 20 MB at most.")
    return content


def read_json(name: str) -> object:
    content = read_file(name)
    try:
        return parse_json(content)
    except BadInput as error:
        raise BadInput(error.code, f"{name}: {error.message}") from None
