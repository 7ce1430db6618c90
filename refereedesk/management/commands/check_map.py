import os
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from itertools import pairwise
from pathlib import Path
from typing import Any

from campaigns.formats import FORMATS
from campaigns.maps.reading import bundled_map, bundled_names, parse_map_file, read_map, warnings
from campaigns.maps.schema import MapFile
from campaigns.parsing import validated
from refereedesk.management.base import (
    DeskCommand,
    add_rules_argument,
    read_file,
    read_rules,
    refusals_about,
)
from refereedesk.map_library.fairness.child import batches_in_a_child
from refereedesk.map_library.fairness.report import Report, report
from refereedesk.map_library.fairness.text import as_text
from refereedesk.map_library.fairness.trial import Count, Terms, Trial

# Fewer campaigns than this are not worth another process.
SMALLEST_SHARE = 100


class Command(DeskCommand):
    help = "Checks a map file and prints its fairness report. Unfair is a warning, not a failure."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", help="a map file, a bundled map's name, or - for standard input"
        )
        for name, field in Terms.model_fields.items():
            usual = "the format's" if name == "turns" else str(field.default)
            parser.add_argument(f"--{name}", type=int, metavar="N", help=usual)
        parser.add_argument(
            "--format",
            choices=FORMATS,
            default="classic",
            metavar="NAME",
            help=f"play by its options: {', '.join(FORMATS)}",
        )
        add_rules_argument(parser)
        parser.add_argument("--factions", nargs="+", metavar="ID", help="who plays; by default all")
        parser.add_argument("--json", action="store_true", help="print the report as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        own = read_rules(options["rules"]) if options["rules"] else None
        played_as = own.as_a_format() if own else FORMATS[options["format"]]
        usual = {"turns": played_as.turns} | ({"armies": own.armies} if own else {})
        given = {name: options[name] for name in Terms.model_fields if options[name] is not None}
        terms = validated(Terms, usual | given)
        map_file = _read(options["file"])
        names = {faction.id: faction.name for faction in map_file.factions}
        trial = Trial.of(map_file, options["factions"] or list(names), terms, played_as)
        found = report(trial, self.play(trial), names)
        (self.print_data if options["json"] else self.print_text)(map_file, found)

    def play(self, trial: Trial) -> Count:
        """On every core."""
        total = trial.terms.campaigns
        workers = max(1, min(os.cpu_count() or 1, total // SMALLEST_SHARE))
        batches: list[Count] = []

        def play_share(ends: tuple[int, int]) -> None:
            for batch in batches_in_a_child(trial, range(*ends), None):
                batches.append(batch)
                self.show_progress(f"Playing {sum(each.played for each in batches)} of {total}")

        with ThreadPoolExecutor(workers) as pool:
            list(pool.map(play_share, pairwise(total * n // workers for n in range(workers + 1))))
        self.show_progress("")
        return sum(batches, Count())

    def print_text(self, map_file: MapFile, found: Report) -> None:
        self.stdout.write(
            f"{map_file.name} passes the checks: {len(map_file.provinces)} provinces, "
            f"{len(map_file.factions)} factions."
        )
        for warning in warnings(map_file):
            self.stdout.write(f"Warning: {warning}")
        self.stdout.write("\n" + as_text(found))

    def print_data(self, map_file: MapFile, found: Report) -> None:
        about = {"name": map_file.name, "warnings": warnings(map_file)}
        self.print_json(about | asdict(found) | {"terms": found.terms.model_dump()})


def _read(name: str) -> MapFile:
    if name in bundled_names() and not Path(name).exists():
        return bundled_map(name)
    content = read_file(name)
    with refusals_about(name):
        return read_map(parse_map_file(content))
