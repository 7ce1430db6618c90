from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from campaigns.maps.importing.choices import Choices, Undecided, title_of
from campaigns.maps.importing.conquest import picture_of
from campaigns.maps.importing.kinds import kind_of
from campaigns.maps.importing.reading import import_map
from campaigns.maps.schema import MapFile
from campaigns.maps.writing import map_json
from campaigns.parsing import validated
from campaigns.rules.errors import BadInput
from refereedesk.management.base import DeskCommand, read_file, read_json, refusals_about
from refereedesk.map_library.fairness.report import report
from refereedesk.map_library.fairness.text import as_text
from refereedesk.map_library.fairness.trial import Terms, Trial
from refereedesk.map_library.homelands import racing, two_cores
from refereedesk.map_library.homelands.search import Search, Wish


class Command(DeskCommand):
    help = "Prints a map file, from another program's map or from a picture."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="- is standard input")
        parser.add_argument(
            "--points", metavar="FILE", help="for a picture: a point in each province"
        )
        parser.add_argument("--picture", metavar="FILE", help="a .map's, if it is not beside it")
        naming = parser.add_mutually_exclusive_group()
        naming.add_argument("--name-by", metavar="PROPERTY", help="by default the likeliest")
        naming.add_argument(
            "--group-by", metavar="PROPERTY", help="a province for each of its values"
        )
        parser.add_argument("--only", metavar="PROPERTY=VALUE", help="a part of the map")
        parser.add_argument("--factions", type=int, metavar="N", help="places so many homelands")
        parser.add_argument(
            "--home", type=int, metavar="N", help="a homeland's size, with its Capitol"
        )
        parser.add_argument("--seed", type=int, default=0, metavar="N")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["home"] is not None and options["factions"] is None:
            raise CommandError("--home needs --factions.")
        given = {key: options[key] for key in ("factions", "home", "seed")}
        wish = None if options["factions"] is None else validated(Wish, given)
        name, points = options["file"], options["points"] and read_json(options["points"])
        content = read_file(name)
        with refusals_about(name):
            picture = options["picture"] or _picture_beside(name, content)
            choices = Choices(
                title=title_of(name),
                picture=read_file(picture) if picture else None,
                **{key: options[key] for key in ("name_by", "group_by", "only")},
            )
            try:
                found = import_map(content, choices, points)
            except Undecided as undecided:
                raise _with_advice(undecided) from None
        unplaced = ["It has no homelands yet. Give --factions, or open it under Maps."]
        for note in found.notes + unplaced * (not wish and not found.map.factions):
            self.stderr.write(f"Note: {note}", style_func=str)
        self.stdout.write(map_json(self.with_homelands(found.map, wish) if wish else found.map))

    def with_homelands(self, map_file: MapFile, wish: Wish) -> MapFile:
        search = Search(wish=wish)
        while not search.is_over:
            self.show_progress(f"Placing homelands: {search.done:.0%}")
            search = racing.step(map_file, search)
        placed = racing.best(map_file, search)
        names = {faction.id: faction.name for faction in placed.factions}
        trial = Trial.of(placed, list(names), Terms(seed=wish.seed))
        count = two_cores.play(trial, range(trial.terms.campaigns))
        self.show_progress("")
        self.stderr.write(as_text(report(trial, count, names)), style_func=str)
        return placed


def _picture_beside(name: str, content: bytes) -> str | None:
    """In any case, since these files were made on Windows."""
    if name == "-" or kind_of(content)[0] != "conquest" or not (wanted := picture_of(content)):
        return None
    beside = (each for each in Path(name).parent.iterdir() if each.is_file())
    return next((str(each) for each in beside if each.name.lower() == wanted.lower()), None)


def _with_advice(undecided: Undecided) -> BadInput:
    asked = undecided.question
    ways = [f"--only {part!r}" for part in asked.parts[:12]]
    ways += [f"--group-by {each.name!r}" for each in asked.groups[:4]]
    return BadInput("too_many_provinces", f"{asked.text} Give one of: {', '.join(ways)}.")
