from argparse import ArgumentParser
from typing import Any

from campaigns.maps.reading import bundled_map, read_map
from campaigns.rules.errors import BadInput, Refusal
from refereedesk.management.base import DeskCommand, read_file, read_json
from refereedesk.rosters.reading import read_roster


class Command(DeskCommand):
    help = "Prints a roster (CSV, xlsx, ods or xls) as it would be imported, as JSON."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="- is standard input")
        parser.add_argument("--map", metavar="FILE", help="a map file, for its own factions")
        parser.add_argument(
            "--encoding", metavar="NAME", help="a CSV's, such as cp1250; by default it is detected"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        map_file = read_map(read_json(options["map"])) if options["map"] else bundled_map()
        name, factions = options["file"], {each.id: each.name for each in map_file.factions}
        content = read_file(name)
        try:
            roster = read_roster(content, factions, options["encoding"])
        except Refusal as refusal:
            raise BadInput(refusal.code, f"{name}: {refusal.message}") from None
        self.print_players(roster.players, roster.notes)
