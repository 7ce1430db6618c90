"""Reads a map of any kind."""

from dataclasses import replace

from campaigns.maps.checks import broken_references
from campaigns.maps.importing import azgaar, conquest, geojson, hexjson, points
from campaigns.maps.importing.choices import Choices, Imported, bad_file
from campaigns.maps.importing.kinds import kind_of, lacks_homelands
from campaigns.maps.reading import read_map, well_formed
from campaigns.maps.schema import MapFile


def import_map(content: bytes, choices: Choices, clicks: object = None) -> Imported:
    """`clicks` is the JSON of a points file, which a picture needs."""
    kind, data = kind_of(content)
    if clicks is not None and kind != "picture":
        raise bad_file("Points are for a picture, and this is a map file.")
    match kind:
        case "picture":
            return points.read(clicks, replace(choices, picture=content))
        case "conquest":
            return conquest.read(content, choices)
        case "geojson":
            return geojson.read(data, choices)
        case "azgaar":
            return azgaar.read(data, choices)
        case "hexjson":
            return hexjson.read(data, choices)
    if not lacks_homelands(data):
        return Imported(read_map(data), [])
    own = well_formed(MapFile, data)
    for fault in broken_references(own):
        raise fault
    return Imported(own, [])
