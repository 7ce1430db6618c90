from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils import timezone

from campaigns.models import Campaign
from campaigns.rules.errors import BadInput
from campaigns.state import State
from refereedesk.backups import dumping, envelope, folder, terminal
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
            folder.write_whole(path, data)
        except OSError as error:
            raise BadInput("unwritable_file", f"{path}: {error.strerror}.") from None
        self.stdout.write(f"Saved {terminal.summary(label)} as {path}")


def _choose(wanted: str | None) -> str:
    documents = Campaign.objects.order_by("created_at").values_list("document", flat=True)
    states = [State.model_validate_json(document) for document in documents]
    if not states:
        place = "the database" if settings.DATABASE_URL else settings.DATA_DIR
        raise BadInput("no_campaigns", f"There are no campaigns in {place}.")
    matches = [s for s in states if not wanted or wanted.casefold() in (s.id, s.name.casefold())]
    if len(matches) == 1:
        return matches[0].id
    cause = "There are several campaigns" if matches else f"There is no campaign '{wanted}'"
    labels = (dumping.label_of(state, timezone.now()) for state in matches or states)
    choices = "".join(f"\n  {label.campaign}  {terminal.summary(label)}" for label in labels)
    raise BadInput("which_campaign", f"{cause}. Give one of these ids:{choices}")
