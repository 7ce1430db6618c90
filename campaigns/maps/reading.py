"""Reads map files, refusing a bad one with a sentence that names the place and the cause."""

from functools import cache
from itertools import combinations
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from campaigns.maps.checks import check
from campaigns.maps.lookalikes import lookalikes
from campaigns.maps.markers import crowded
from campaigns.maps.schema import FORMAT, MapFile
from campaigns.parsing import parse_json
from campaigns.rules.errors import BadInput

BUNDLED = Path(__file__).parent / "bundled"
M = TypeVar("M", bound=MapFile)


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
        advice = "A picture of a map is opened in the map editor."
        raise BadInput("bad_map", f"This is not a map file. {error.message} {advice}") from None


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
    words = (f"item {step + 1}" if isinstance(step, int) else step[:100] for step in steps)
    return _printable(", ".join(words)) or "at the top"


def _printable(text: str) -> str:
    return text if text.isprintable() else ascii(text)


def _called(items: object, index: int) -> str:
    item = items[index] if isinstance(items, list) else None
    if isinstance(item, dict) and isinstance(item.get("id"), str):
        return repr(item["id"][:80])
    return str(index + 1)


def _cause(error: ErrorDetails) -> str:
    context = error.get("ctx", {})
    match error["type"]:
        case "missing":
            return "this is missing"
        case "extra_forbidden":
            return "map files have no such field"
        case "too_long":
            return f"there are too many, and the limit is {context['max_length']}"
        case "too_short":
            return f"there must be at least {context['min_length']}"
        case "string_type":
            return "this must be text, in quotes"
        case "string_too_short":
            return "this cannot be empty"
        case "bool_type":
            return "this must be true or false, without quotes"
        case "tuple_type":
            return "this must be a list"
        case "model_type" | "dict_type":
            return "this must be an object"
        case "string_pattern_mismatch" if error["loc"][-1] == "colour":
            return "write a colour as #rrggbb"
        case "string_pattern_mismatch":
            return f"an id is made of A to Z, digits, - and _, unlike {error['input'][:80]!a}"
        case "value_error":
            return str(context["error"])
    return error["msg"][0].lower() + error["msg"][1:]
