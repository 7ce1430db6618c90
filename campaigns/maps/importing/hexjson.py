"""HexJSON, in which rows count upwards."""

from typing import Any, Literal

import shapely
from pydantic import ConfigDict

from campaigns.maps.importing import naming
from campaigns.maps.importing.areas import Area, chosen
from campaigns.maps.importing.charting import charted
from campaigns.maps.importing.choices import Choices, Imported, bad_file
from campaigns.maps.importing.foreign import Foreign, Whole, as_text, checked
from campaigns.maps.shaping.hexes import hexagon


class Hex(Foreign):
    model_config = ConfigDict(extra="allow")
    q: Whole
    r: Whole


class Hexes(Foreign):
    layout: Literal["odd-r", "even-r", "odd-q", "even-q"]
    hexes: dict[str, Hex]


def read(data: dict[str, Any], choices: Choices) -> Imported:
    file, areas, notes = checked(Hexes, data, "HexJSON"), [], list[str]()
    taken: dict[tuple[int, int], str] = {}
    for key, each in file.hexes.items():
        if (other := taken.setdefault((each.q, each.r), key)) != key:
            raise bad_file(f"In this HexJSON, {other[:80]!r} and {key[:80]!r} are the same hex.")
        properties = as_text(each.model_extra or {})
        name = properties.get("n") or properties.get("name") or key
        areas.append(Area(_shape(each, file.layout), name, properties))
    return charted(naming.title(choices.title), chosen(areas, choices, notes), notes, exact=True)


def _shape(each: Hex, layout: str) -> shapely.Polygon:
    line, along = (each.r, each.q) if layout.endswith("r") else (each.q, each.r)
    corners = hexagon(line, along, shoved=line % 2 == layout.startswith("odd"))
    return shapely.Polygon(corners if layout.endswith("r") else [(y, x) for x, y in corners])
