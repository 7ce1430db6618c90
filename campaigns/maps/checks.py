"""Checks that the parts of a well-formed map agree with each other."""

from collections.abc import Iterator, Sequence

from campaigns.maps.outlines import touching
from campaigns.maps.schema import Drawing, MapFile, Named
from campaigns.rules.errors import BadInput
from campaigns.rules.words import caseless

Faults = Iterator[BadInput]


def check(map_file: MapFile) -> None:
    for fault in faults(map_file):
        raise fault


def faults(map_file: MapFile) -> Faults:
    """Everything that is wrong. Broken references come alone, as the other checks follow them."""
    if broken := list(broken_references(map_file)):
        yield from broken
        return
    yield from _repeated_names("provinces", map_file.provinces)
    yield from _repeated_names("factions", map_file.factions)
    yield from _homes(map_file)
    yield from _capitols(map_file)
    yield from out_of_reach(map_file)
    yield from _leave_out(map_file)
    if map_file.drawing:
        yield from _drawn_borders(map_file, map_file.drawing)


def broken_references(map_file: MapFile) -> Faults:
    """What would keep a map from even being drawn."""
    yield from _repeated_ids("provinces", map_file.provinces)
    yield from _repeated_ids("factions", map_file.factions)
    yield from _borders(map_file)
    if map_file.drawing:
        yield from _drawn_provinces(map_file, map_file.drawing)


def _repeated_ids(kind: str, parts: Sequence[Named]) -> Faults:
    ids: set[str] = set()
    for part in parts:
        if part.id in ids:
            yield BadInput("repeated_id", f"Two {kind} have the id {part.id}.")
        ids.add(part.id)


def _repeated_names(kind: str, parts: Sequence[Named]) -> Faults:
    names: set[str] = set()
    for part in parts:
        if caseless(part.name) in names:
            yield BadInput("repeated_name", f"Two {kind} are called {part.name}.")
        names.add(caseless(part.name))


def _borders(map_file: MapFile) -> Faults:
    """By their ids, which is how a file lists borders. The editor cannot make these faults."""
    known = {province.id for province in map_file.provinces}
    for one, other in map_file.borders:
        if missing := sorted({one, other} - known):
            yield BadInput(
                "border_to_nowhere",
                f"The border between {one} and {other} leads nowhere: "
                f"there is no province {missing[0]}.",
            )
        elif one == other:
            yield BadInput("border_to_itself", f"The province {one} has a border with itself.")


def _homes(map_file: MapFile) -> Faults:
    factions = {faction.id for faction in map_file.factions}
    for province in map_file.provinces:
        if province.capitol and not province.home:
            yield BadInput(
                "capitol_without_home", f"{province.name} is a Capitol but in no homeland."
            )
        if province.home and province.home not in factions:
            yield BadInput(
                "unknown_faction",
                f"{province.name} is in the homeland of {province.home}, "
                "which is not one of the map's factions.",
            )
    if not factions:
        yield BadInput("no_factions", "The map has no factions: give some provinces a home.")


def _capitols(map_file: MapFile) -> Faults:
    for faction in map_file.factions:
        homeland = [province for province in map_file.provinces if province.home == faction.id]
        capitols = [province.name for province in homeland if province.capitol]
        if not capitols:
            places = ", ".join(province.name for province in homeland[:8]) or "no provinces"
            yield BadInput(
                "no_capitol",
                f"The faction {faction.name} has no Capitol in its homeland ({places}).",
            )
        if len(capitols) > 1:
            yield BadInput(
                "several_capitols",
                f"The faction {faction.name} has more than one Capitol: "
                f"{' and '.join(capitols[:8])}.",
            )


def out_of_reach(map_file: MapFile) -> Faults:
    board = map_file.board()
    # The mainland is the largest part, so that the province named is the one that is cut off.
    mainland: dict[str, int] = {}
    seen: set[str] = set()
    for province in board.provinces:
        if province not in seen:
            part = board.distances(province)
            seen.update(part)
            mainland = max(mainland, part, key=len)
    ashore = [province for province in map_file.provinces if province.id in mainland]
    for stranded in map_file.provinces:
        if stranded.id not in mainland:
            yield BadInput(
                "unreachable_province",
                f"{stranded.name} cannot be reached from {ashore[0].name}: it needs a border.",
            )


def _leave_out(map_file: MapFile) -> Faults:
    factions = {faction.id for faction in map_file.factions}
    for count, absent in map_file.leave_out.items():
        if unknown := sorted(set(absent) - factions):
            yield BadInput(
                "unknown_faction", f"leave_out names {unknown[0]}, which is not a faction."
            )
        elif (left := len(factions - set(absent))) != count:
            yield BadInput("bad_leave_out", f"leave_out for {count} factions leaves {left}.")


def _drawn_provinces(map_file: MapFile, drawing: Drawing) -> Faults:
    drawn = drawing.places.keys() | drawing.points.keys()
    for province in map_file.provinces:
        if province.id not in drawn:
            yield BadInput("bad_drawing", f"{province.name} is missing from the drawing.")
    for extra in sorted(drawn - {province.id for province in map_file.provinces}):
        yield BadInput("bad_drawing", f"The drawing shows {extra}, which is not a province.")


def _drawn_borders(map_file: MapFile, drawing: Drawing) -> Faults:
    names = {province.id: province.name for province in map_file.provinces}
    borders = {frozenset(border) for border in map_file.borders}
    for pair in touching(drawing.places):
        if pair not in borders:
            yield BadInput(
                "bad_drawing",
                f"The drawing shows {' and '.join(sorted(names[id_] for id_ in pair))} touching, "
                "but there is no border between them.",
            )
