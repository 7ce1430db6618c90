from argparse import ArgumentParser
from typing import Any

from campaigns.models import Badge
from campaigns.people import codes
from campaigns.storage import store
from refereedesk.host import database
from refereedesk.management.base import DeskCommand


class Command(DeskCommand):
    help = "Prints the organiser's code, for a server that is not started with `serve`."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--data", metavar="DIR", help="where campaigns are kept")
        parser.add_argument("--reissue", action="store_true", help="the old code stops working")

    def handle(self, *args: Any, **options: Any) -> None:
        database.require_migrated()
        with store.writing():
            if options["reissue"]:
                Badge.objects.filter(campaign=None).delete()
            code = codes.organiser_code()
        self.stdout.write(code)
