"""Tells a map's format by its content."""

import re
from typing import Any, Literal

from campaigns.maps.importing.choices import bad_file
from campaigns.maps.reading import parse_map_file

Kind = Literal["own", "picture", "geojson", "azgaar", "hexjson", "conquest"]

READ = "It can be GeoJSON, HexJSON, Azgaar's JSON, a Conquest or Domination map, or a picture."
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|GIF8[79]a|BM....\0\0\0\0", re.DOTALL)
_SECTION = re.compile(rb"^\W*\[(map|files|continents|territories|countries)\]\s*$", re.I | re.M)
_AS_GEOJSON = "Convert it to GeoJSON, as QGIS and mapshaper can."
_AS_A_PICTURE = "Export it as a PNG or a JPEG, and trace that."
_FULL_JSON = "In Azgaar's generator choose Export, and then the full JSON."
_UNREAD = {
    rb"^\0\0\x27\x0a": ("a shapefile", _AS_GEOJSON),
    rb"^SQLite format 3": ("a GeoPackage or another database", _AS_GEOJSON),
    rb"^PK\x03\x04": ("a zip archive", "Unpack it, and choose the map inside."),
    rb"^\x1f\x8b": ("a compressed file, as Worldographer saves", _AS_A_PICTURE),
    rb"^%PDF": ("a PDF", _AS_A_PICTURE),
    rb"^GCPF": ("a Wonderdraft map", _AS_A_PICTURE),
    rb"^8BPS": ("a Photoshop file", _AS_A_PICTURE),
    rb"^(II\*\0|MM\0\*)": ("a TIFF", _AS_A_PICTURE),
    rb"^....ftyp(hei|mif|avif)": ("a HEIC or AVIF picture", _AS_A_PICTURE),
    rb"^[\d.]+\|[^\n]*azgaar": ("a .map that Azgaar's generator saved", _FULL_JSON),
    rb"^[^{]*<svg": ("an SVG", _AS_A_PICTURE),
    rb"^[^{]*<kml": ("KML", _AS_GEOJSON),
    rb"^[^{]*<luxboard": ("a Lux map", _AS_A_PICTURE),
    rb"^[^{]*<game\b": ("a TripleA game", _AS_A_PICTURE),
    rb"^[^{]*<map\b[^>]*tilewidth": ("a Tiled map", _AS_A_PICTURE),
    rb"^\W*<\?xml": ("XML", READ),
    rb"^\W*<(!doctype )?html": ("a web page", "Download the file itself, and not its page."),
}


def kind_of(content: bytes) -> tuple[Kind, Any]:
    """With its JSON, if it has any."""
    if _PICTURE.match(content):
        return "picture", None
    for pattern, (name, advice) in _UNREAD.items():
        if re.match(pattern, content[:2000], re.DOTALL | re.IGNORECASE):
            raise bad_file(f"This is {name}, which cannot be read. {advice}")
    if _SECTION.search(content[:50_000].replace(b"\0", b"").replace(b"\r", b"\n")):
        return "conquest", None
    data = parse_map_file(content)
    match data:
        case {"type": "FeatureCollection" | "Feature"} | {"features": [{"geometry": _}, *_]}:
            return "geojson", data
        case {"hexes": _}:
            return "hexjson", data
        case {"pack": {"cells": _, "vertices": _}}:
            return "azgaar", data
        case {"pack": _} | {"info": {"mapName": _}}:
            raise bad_file(f"This export from Azgaar's generator has no shapes. {_FULL_JSON}")
        case {"type": "Topology"}:
            raise bad_file(f"This is TopoJSON, which cannot be read. {_AS_GEOJSON}")
        case {"tilewidth": _}:
            raise bad_file(f"This is a Tiled map, which cannot be read. {_AS_A_PICTURE}")
        case {"type": "Polygon" | "MultiPolygon" | "GeometryCollection"}:
            raise bad_file("This GeoJSON is one bare shape. It needs a feature for each province.")
    return "own", data


def lacks_homelands(own: Any) -> bool:
    """Of a map file of ours, as `import_map` prints it when it is asked for no factions."""
    match own:
        case {"provinces": [_, _, *_] as provinces} if not own.get("factions"):
            return all(isinstance(each, dict) and not each.get("home") for each in provinces)
    return False
