"""What the workshop does. Each job loads its libraries there, and not where it is named."""

from collections.abc import Mapping

from campaigns.maps.clicks import Clicks, Traced
from campaigns.maps.importing.choices import Choices, Imported
from campaigns.maps.schema import Drawing, MapFile
from refereedesk.map_library.homelands.search import Search


def import_map(content: bytes, choices: Choices) -> Imported:
    from campaigns.maps.importing import reading

    return reading.import_map(content, choices)


def survey(webp: bytes) -> None:
    from campaigns.maps import tracing

    tracing.survey(webp)


def trace(webp: bytes, sheet: Drawing, clicks: Clicks, names: Mapping[str, str]) -> Traced:
    from campaigns.maps import tracing

    return tracing.trace(webp, sheet, clicks, names)


def hexes(width: float, height: float, across: int) -> MapFile:
    from campaigns.maps.shaping.hexes import grid

    return grid(width, height, across)


def place_homelands(map_file: MapFile, search: Search) -> tuple[Search, MapFile | None]:
    """One step, and after the last, the map with its homelands."""
    from refereedesk.map_library.homelands import racing

    search = racing.step(map_file, search)
    return search, racing.best(map_file, search) if search.is_over else None
