"""Finds room for a name that has outgrown its box, and the names that are still too small."""

from campaigns.maps.drawing.lettering import SMALL, fit
from campaigns.maps.layout.markers import markers
from campaigns.maps.outlines import sides
from campaigns.maps.schema import Box, MapFile, Place

# In pixels: the map's share of a War Room screen of 1920 by 1080, and the least readable name.
WALL_WIDTH, WALL_HEIGHT, READABLE = 1480, 940, 14
# Clear of a homeland's ribbon.
INSET = 8


def label_box(name: str, place: Place) -> Box:
    """The place's own box, or for a name that is cramped there, the province's whole width."""
    if fit(name, place.label).size >= 1.5 * SMALL:
        return place.label
    left, top, width, height = place.label
    middle = left + width / 2
    edges = [x for step in range(5) for x in sides(place.outline, top + height * step / 4)]
    start = min(left, max((x + INSET for x in edges if x <= middle), default=left))
    end = max(left + width, min((x - INSET for x in edges if x > middle), default=left))
    return start, top, end - start, height


def too_small(map_file: MapFile) -> list[str]:
    """The names that cannot be read on a wall screen, the smallest first."""
    if not ((drawing := map_file.drawing) and drawing.lettering):
        return []
    places = markers(drawing) | drawing.places
    scale = min(WALL_WIDTH / drawing.width, WALL_HEIGHT / drawing.height)
    sizes = (
        (fit(p.name, label_box(p.name, places[p.id])).size, p.name) for p in map_file.provinces
    )
    return [name for size, name in sorted(sizes) if size * scale < READABLE]
