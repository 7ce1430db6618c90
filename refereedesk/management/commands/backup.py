from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings

from campaigns.rules.errors import BadInput
from refereedesk.backups import dumping, envelope, terminal
from refereedesk.host.files import write_whole
from refereedesk.management.base import DeskCommand


class Command(DeskCommand):
    help = "Saves a campaign as one file. It is safe while the server runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("campaign", nargs="?", help="its id or name, if there are several")
        parser.add_argument("--to", metavar="PATH", default=".", help="a file or a folder")
        parser.add_argument("--data", metavar="DIR", help="where campaigns are kept")

    def handle(self, *args: Any, **options: Any) -> None:
        with terminal.open_database():
            data = dumping.dump(_choose(options["campaign"]))
        label, path = envelope.peek(data), Path(options["to"])
        try:
            if path.is_dir():
                path /= dumping.file_name(label)
            write_whole(path, data)
        except OSError as error:
            raise BadInput("unwritable_file", f"{path}: {error.strerror}.") from None
        self.stdout.write(f"Saved {terminal.summary(label)} as {path}")


def _choose(wanted: str | None) -> str:
    labels = dumping.labels()[::-1]
    if not labels:
        place = "the database" if settings.DATABASE_URL else settings.DATA_DIR
        raise BadInput("no_campaigns", f"There are no campaigns in {place}.")
    key = wanted and wanted.casefold()
    matches = [each for each in labels if not key or key in (each.campaign, each.name.casefold())]
    if len(matches) == 1:
        return matches[0].campaign
    cause = "There are several campaigns" if matches else f"There is no campaign '{wanted}'"
    choices = "".join(f"\n  {e.campaign}  {terminal.summary(e)}" for e in matches or labels)
    raise BadInput("which_campaign", f"{cause}. Give one of these ids:{choices}")
