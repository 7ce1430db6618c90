"""What the commands share."""

import io
import json
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

from django.core.management.base import BaseCommand, CommandError

from campaigns import club_rules
from campaigns.limits import MAX_UPLOAD_BYTES
from campaigns.parsing import parse_json
from campaigns.rules.errors import BadInput, Refusal, TooLarge
from refereedesk.rosters.reading import Player
from refereedesk.rosters.table import Answers, Question

T = TypeVar("T")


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

    def show_progress(self, line: str) -> None:
        if self.stderr.isatty():
            self.stderr.write(f"{line:30}", style_func=str, ending="\r")


class SheetCommand(DeskCommand):
    """Reads a roster or a sign-up sheet, and prints players."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="- is standard input")
        parser.add_argument(
            "--encoding", metavar="NAME", help="a CSV's, such as cp1250; by default it is detected"
        )
        parser.add_argument(
            "--column",
            action="append",
            default=[],
            metavar="HEADING=MEANING",
            help="what a column holds, by its heading or number, such as Spieler=name or 4=ignore",
        )
        parser.add_argument("--headings-row", type=int, metavar="N", help="0 if there is none")

    def read_sheet(
        self, read: Callable[..., T], factions: Mapping[str, str], options: Mapping[str, Any]
    ) -> T:
        if not all("=" in each for each in options["column"]):
            raise CommandError("--column takes HEADING=MEANING, such as Spieler=name.")
        columns = dict(each.rsplit("=", 1) for each in options["column"])
        content, answers = read_file(options["file"]), Answers(columns, options["headings_row"])
        try:
            return read(content, factions, options["encoding"], answers=answers)
        except Refusal as refusal:
            how = "\nAnswer with --column, such as --column 3=name or --column 3=ignore."
            message = refusal.message + how * isinstance(refusal, Question)
            raise BadInput(refusal.code, f"{options['file']}: {message}") from None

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


def add_rules_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules", metavar="FILE", help="a club's rules file, or `example`, in place of a format"
    )


def read_rules(name: str) -> club_rules.RulesFile:
    if name == "example" and not Path(name).exists():
        return club_rules.example()
    content = read_file(name)
    with refusals_about(name):
        return club_rules.read(content)


def read_json(name: str) -> object:
    content = read_file(name)
    with refusals_about(name):
        return parse_json(content)


@contextmanager
def refusals_about(place: str) -> Iterator[None]:
    """Begins the message of any bad input with where it was found."""
    try:
        yield
    except BadInput as error:
        raise BadInput(error.code, f"{place}: {error.message}") from None
