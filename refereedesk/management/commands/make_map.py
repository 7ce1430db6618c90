from argparse import ArgumentParser
from typing import Any

from campaigns.maps.generator import make_map
from campaigns.maps.writing import map_json
from refereedesk.management.base import DeskCommand


class Command(DeskCommand):
    help = "Prints a new map file. The same options give the same map."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--factions", type=int, required=True, metavar="N", help="2 to 12")
        parser.add_argument(
            "--home", type=int, default=5, metavar="N", help="a homeland's size, with its Capitol"
        )
        parser.add_argument("--seed", type=int, default=0, metavar="N")

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(map_json(make_map(options["factions"], options["home"], options["seed"])))
