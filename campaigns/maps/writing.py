"""Writes map files."""

import json

from campaigns.maps.schema import MapFile

# Levels of each key that get a line for every item. The rest stay on one line.
SPREAD = {"provinces": 1, "factions": 1, "borders": 1, "leave_out": 1, "drawing": 2}


def map_json(map_file: MapFile) -> str:
    """JSON with a line for each province, faction and border, so that people can edit it."""
    data = {"format": map_file.oldest_format(), "name": map_file.name}
    data |= json.loads(map_file.model_dump_json(exclude_defaults=True), parse_float=_short)
    lines = (f' "{key}": {_spread(value, SPREAD.get(key, 0), " ")}' for key, value in data.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _short(written: str) -> float:
    number = float(written)
    return int(number) if number.is_integer() else number


def _spread(value: object, levels: int, indent: str) -> str:
    deeper = indent + " "
    if levels and isinstance(value, dict):
        items = (f'{deeper}"{k}": {_spread(v, levels - 1, deeper)}' for k, v in value.items())
        return "{\n" + ",\n".join(items) + f"\n{indent}}}"
    if levels and isinstance(value, list) and indent == " ":
        return "[\n" + ",\n".join(deeper + json.dumps(item) for item in value) + f"\n{indent}]"
    return json.dumps(value, separators=(",", ":") if indent != " " else None)
