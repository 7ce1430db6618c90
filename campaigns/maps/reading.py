"""Reads map files, refusing a bad one with a sentence that names the place and the cause."""

import re
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from campaigns.maps.checks import check
from campaigns.maps.drawing.colours import difference
from campaigns.maps.drawing.labels import too_small
from campaigns.maps.layout.markers import crowded
from campaigns.maps.lookalikes import lookalikes
from campaigns.maps.schema import FORMAT, MapFile
from campaigns.parsing import parse_json
from campaigns.rules.errors import BadInput

BUNDLED = Path(__file__).parent / "bundled"
# The least `difference` between colours that can be told apart on a projector.
DISTINCT = 60
M = TypeVar("M", bound=MapFile)

# Our words for pydantic's types of error, filled in from the error's context.
CAUSES = {
    "missing": "this is missing",
    "extra_forbidden": "map files have no such field",
    "too_long": "there are too many, and the limit is {max_length}",
    "too_short": "there must be at least {min_length}",
    "string_type": "this must be text, in quotes",
    "string_too_short": "this cannot be empty",
    "string_too_long": "this is too long, and the limit is {max_length} characters",
    "string_unicode": "this holds a broken character",
    "bool_type": "this must be true or false, without quotes",
    "tuple_type": "this must be a list",
    "model_type": "this must be an object",
    "dict_type": "this must be an object",
    "float_type": "this must be a number",
    "float_parsing": "this must be a number",
    "finite_number": "this must be a number",
    "int_type": "this must be a whole number, without quotes",
    "int_parsing": "this must be a whole number",
    "greater_than_equal": "this must be {ge:g} or more",
    "less_than_equal": "this must be {le:g} or less",
    "literal_error": "this must be {expected}",
    "value_error": "{error}",
}


def read_map(data: object) -> MapFile:
    """The map in this parsed JSON, once it has passed every check."""
    map_file = well_formed(MapFile, data)
    check(map_file)
    if map_file.drawing and map_file.drawing.picture:
        # Pillow is slow to load, and most maps have no picture.
        from campaigns.maps.pictures import data_address, embedded

        return map_file.with_picture(data_address(embedded(map_file.drawing.picture).webp))
    return map_file


def parse_map_file(content: bytes) -> object:
    try:
        return parse_json(content)
    except BadInput as error:
        advice = "It can be ours, GeoJSON, HexJSON, Azgaar's, or a Conquest or Domination map."
        if content.lstrip().startswith(b"{"):
            advice = "It may be damaged or cut short."
        place = re.search(r"line \d+ column \d+", error.message)
        cause = f"That is not JSON: it goes wrong at {place[0]}." if place else error.message
        raise BadInput("bad_map", f"This is not a map file. {cause} {advice}") from None


def well_formed(model: type[M], data: object) -> M:
    if not isinstance(data, dict):
        raise BadInput("bad_map", "A map must be a JSON object with provinces and borders.")
    _refuse_newer(data.get("format"))
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise _refusal(error.errors()[0], data) from None


def bundled_names() -> list[str]:
    return sorted(path.stem for path in BUNDLED.glob("*.json"))


def bundled_map(name: str = "accordlands") -> MapFile:
    if name not in bundled_names():
        raise BadInput(
            "unknown_map",
            f"There is no bundled map called {name[:80]!r}. Choose {' or '.join(bundled_names())}.",
        )
    return _load(name)


def warnings(map_file: MapFile) -> list[str]:
    """What an organiser should know about a map that is not wrong."""
    found = [
        f"{one} and {other} look alike on a handwritten card."
        for one, other in lookalikes([province.name for province in map_file.provinces])
    ]
    names = {province.id: province.name for province in map_file.provinces}
    found += [
        f"{names[one]} and {names[other]} are so close that one hides the other."
        for one, other in crowded(map_file.drawing.points if map_file.drawing else {})
    ]
    found += [
        f"{one.name} and {other.name} have the same {mark}."
        for one, other in combinations(map_file.factions, 2)
        for mark in ("colour", "emblem", "pattern")
        if getattr(one, mark) == getattr(other, mark)
    ]
    found += [
        f"{one.name} and {other.name} have nearly the same colour."
        for one, other in combinations(map_file.factions, 2)
        if 0 < difference(one.colour, other.colour) < DISTINCT
    ]
    if small := too_small(map_file):
        more = f" and {len(small) - 3} more" if len(small) > 3 else ""
        found.append(f"Too small to read on a wall screen: {', '.join(small[:3])}{more}.")
    if len(map_file.factions) == 1:
        found.append("The map has one homeland, and a campaign needs two or more.")
    return found


@cache
def _load(name: str) -> MapFile:
    return read_map(parse_json((BUNDLED / f"{name}.json").read_bytes()))


def _refuse_newer(version: object) -> None:
    if isinstance(version, int) and version > FORMAT:
        raise BadInput(
            "newer_map_format",
            f"This map is in a newer format ({version}) than this Referee Desk reads ({FORMAT}). "
            "Upgrade Referee Desk to use it.",
        )


def _refusal(error: ErrorDetails, data: dict[str, object]) -> BadInput:
    return BadInput("bad_map", f"In the map, {_place(error['loc'], data)}: {_cause(error)}.")


def _place(location: tuple[int | str, ...], data: dict[str, object]) -> str:
    match location:
        case ("provinces" | "factions" | "borders" as key, int(index), *rest):
            steps = [f"{key[:-1]} {_called(data[key], index)}", *rest]
        case _:
            steps = list(location)
    steps = [step for step in steps if step != "[key]"]
    words = (f"item {step + 1}" if isinstance(step, int) else step[:100] for step in steps)
    return _printable(", ".join(words)) or "at the top"


def _printable(text: str) -> str:
    return text if text.isprintable() else ascii(text)


def _called(items: object, index: int) -> str:
    item = items[index] if isinstance(items, list) else None
    for label in (item.get("name"), item.get("id")) if isinstance(item, dict) else ():
        if isinstance(label, str) and label.strip():
            return repr(label[:80])
    return str(index + 1)


def _cause(error: ErrorDetails) -> str:
    if error["type"] != "string_pattern_mismatch":
        return CAUSES.get(error["type"], "this cannot be used here").format(**error.get("ctx", {}))
    if error["loc"][-1] == "colour":
        return "write a colour as #rrggbb"
    return f"an id is made of A to Z, digits, - and _, unlike {error['input'][:80]!a}"
