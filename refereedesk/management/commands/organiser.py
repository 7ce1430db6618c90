from typing import Any

from campaigns import codes
from refereedesk.management.base import DeskCommand


class Command(DeskCommand):
    help = "Prints the organiser's code, for a server that is not started with `serve`."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(codes.organiser_code())
