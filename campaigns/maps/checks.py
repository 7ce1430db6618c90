"""Checks that the parts of a well-formed map agree with each other."""

import unicodedata
from collections.abc import Sequence

from campaigns.maps.outlines import shared_borders
from campaigns.maps.schema import Drawing, MapFile, Named
from campaigns.rules.errors import BadInput


def check(map_file: MapFile) -> None:
    _check_repeats("provinces", map_file.provinces)
    _check_repeats("factions", map_file.factions)
    _check_borders(map_file)
    _check_homes(map_file)
    _check_capitols(map_file)
    _check_reach(map_file)
    _check_leave_out(map_file)
    if map_file.drawing:
        _check_drawn_provinces(map_file, map_file.drawing)
        _check_drawn_borders(map_file, map_file.drawing)


def _called(part: Named) -> str:
    return part.id if part.name == part.id else f"{part.name} ({part.id})"


def _check_repeats(kind: str, parts: Sequence[Named]) -> None:
    ids: set[str] = set()
    names: dict[str, str] = {}
    for part in parts:
        if part.id in ids:
            raise BadInput("repeated_id", f"Two {kind} have the id {part.id}.")
        ids.add(part.id)
        name = " ".join(unicodedata.normalize("NFKC", part.name).casefold().split())
        if (other := names.setdefault(name, part.id)) != part.id:
            raise BadInput(
                "repeated_name", f"The {kind} {other} and {part.id} are both called {part.name}."
            )


def _check_borders(map_file: MapFile) -> None:
    known = {province.id for province in map_file.provinces}
    for one, other in map_file.borders:
        if missing := sorted({one, other} - known):
            raise BadInput(
                "border_to_nowhere",
                f"The border between {one} and {other} leads nowhere: "
                f"there is no province {missing[0]}.",
            )
        if one == other:
            raise BadInput("border_to_itself", f"The province {one} has a border with itself.")


def _check_homes(map_file: MapFile) -> None:
    factions = {faction.id for faction in map_file.factions}
    for province in map_file.provinces:
        if province.capitol and not province.home:
            raise BadInput(
                "capitol_without_home", f"{_called(province)} is a Capitol but in no homeland."
            )
        if province.home and province.home not in factions:
            raise BadInput(
                "unknown_faction",
                f"{_called(province)} is in the homeland of {province.home}, "
                "which is not one of the map's factions.",
            )
    if not factions:
        raise BadInput("no_factions", "The map has no factions: give some provinces a home.")


def _check_capitols(map_file: MapFile) -> None:
    for faction in map_file.factions:
        homeland = [province for province in map_file.provinces if province.home == faction.id]
        capitols = [_called(province) for province in homeland if province.capitol]
        if not capitols:
            places = ", ".join(_called(province) for province in homeland[:8]) or "no provinces"
            raise BadInput(
                "no_capitol",
                f"The faction {_called(faction)} has no Capitol in its homeland ({places}).",
            )
        if len(capitols) > 1:
            raise BadInput(
                "several_capitols",
                f"The faction {_called(faction)} has more than one Capitol: "
                f"{' and '.join(capitols[:8])}.",
            )


def _check_reach(map_file: MapFile) -> None:
    board = map_file.board()
    # The mainland is the largest part, so that the province named is the one that is cut off.
    mainland: dict[str, int] = {}
    seen: set[str] = set()
    for province in board.provinces:
        if province not in seen:
            part = board.distances(province)
            seen.update(part)
            mainland = max(mainland, part, key=len)
    for stranded in map_file.provinces:
        if stranded.id not in mainland:
            raise BadInput(
                "unreachable_province",
                f"{_called(stranded)} cannot be reached from {next(iter(mainland))}: "
                "it needs a border.",
            )


def _check_leave_out(map_file: MapFile) -> None:
    factions = {faction.id for faction in map_file.factions}
    for count, absent in map_file.leave_out.items():
        if unknown := sorted(set(absent) - factions):
            raise BadInput(
                "unknown_faction", f"leave_out names {unknown[0]}, which is not a faction."
            )
        if (left := len(factions - set(absent))) != count:
            raise BadInput("bad_leave_out", f"leave_out for {count} factions leaves {left}.")


def _check_drawn_provinces(map_file: MapFile, drawing: Drawing) -> None:
    drawn = drawing.places.keys() | drawing.points.keys()
    for province in map_file.provinces:
        if province.id not in drawn:
            raise BadInput("bad_drawing", f"{_called(province)} is missing from the drawing.")
    if extra := sorted(drawn - {province.id for province in map_file.provinces}):
        raise BadInput("bad_drawing", f"The drawing shows {extra[0]}, which is not a province.")


def _check_drawn_borders(map_file: MapFile, drawing: Drawing) -> None:
    borders = {frozenset(border) for border in map_file.borders}
    for pair in shared_borders({id_: place.outline for id_, place in drawing.places.items()}):
        if pair not in borders:
            raise BadInput(
                "bad_drawing",
                f"The drawing shows {' and '.join(sorted(pair))} touching, "
                "but there is no border between them.",
            )
