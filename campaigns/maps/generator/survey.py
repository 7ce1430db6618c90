"""Draws a plan of rings as a land, and puts the map file together."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from campaigns.maps.drawing import lettering
from campaigns.maps.generator import fitting, scenery
from campaigns.maps.generator.coast import coastline
from campaigns.maps.generator.inking import ink
from campaigns.maps.generator.mesh import spread
from campaigns.maps.generator.rings import CENTRE, Cell, Rings
from campaigns.maps.outlines import shared_borders
from campaigns.maps.schema import Drawing, Faction, MapFile, MapProvince, Place, Point
from campaigns.maps.shaping.places import rectangle
from campaigns.rules.errors import BadInput

# The sheet for 43 provinces. Others grow or shrink, so that a province is always the same size.
WIDTH, HEIGHT, PROVINCES = 1400, 1000, 43
SHORTEST_BORDER = 40
# Provinces that would nearly touch look as if they might be neighbours.
NARROWEST_GAP = 24
ATTEMPTS = 40
SMALL_NAME = 24
# Attempts are given up over a small name, while that wastes no more provinces than this.
FUSS = 300


@dataclass(frozen=True)
class Site:
    name: str
    terrain: scenery.Terrain


@dataclass(frozen=True)
class Realm:
    name: str
    caption: str
    rings: Rings
    factions: Sequence[Faction]
    """Clockwise, one for each sector."""
    sites: Mapping[Cell, Site]
    turn: float
    """Where the first Capitol lies, in turns clockwise from north."""


def slug(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", name.lower().replace("'", "").replace("’", "")).strip("-")


def survey(realm: Realm, random: Random) -> MapFile:
    fussy_attempts = min(ATTEMPTS // 4, FUSS // len(realm.sites))
    attempts = (_attempt(realm, random, fussy=n < fussy_attempts) for n in range(ATTEMPTS))
    drawing = next(filter(None, attempts), None)
    if drawing is None:
        raise BadInput("unlucky_seed", "This seed gives no clear map. Try another.")
    ids = {cell: slug(site.name) for cell, site in realm.sites.items()}
    homes = realm.rings.homes
    cells = sorted(ids, key=lambda cell: (homes.get(cell, len(homes)), ids[cell]))
    return MapFile(
        name=realm.name,
        provinces=tuple(
            MapProvince(
                id=ids[cell],
                name=realm.sites[cell].name,
                home=realm.factions[homes[cell]].id if cell in homes else None,
                capitol=cell in realm.rings.capitols,
            )
            for cell in cells
        ),
        factions=tuple(realm.factions),
        borders=tuple((ids[one], ids[other]) for one, other in realm.rings.borders()),
        leave_out={n: _left_out(realm.factions, n) for n in range(2, len(realm.factions))},
        drawing=drawing,
    )


def _left_out(factions: Sequence[Faction], count: int) -> tuple[str, ...]:
    """Leaves the rest as evenly spaced as they can be."""
    playing = {seat * len(factions) // count for seat in range(count)}
    return tuple(faction.id for seat, faction in enumerate(factions) if seat not in playing)


def _attempt(realm: Realm, random: Random, *, fussy: bool) -> Drawing | None:
    scale = sqrt(len(realm.sites) / PROVINCES)
    width, height = round(WIDTH * scale), round(HEIGHT * scale)
    coast = coastline(random, width, height)
    weights = {cell: _weight(realm, cell) for cell in realm.rings.corners}
    outlines = ink(random, realm.rings, coast, *spread(realm.rings, coast, weights, realm.turn))
    shapes = {cell: shapely.Polygon(outline) for cell, outline in outlines.items()}
    if not _is_clear(realm.rings, outlines, shapes):
        return None
    rooms = _rooms(realm.rings, shapes)
    places, sights = {}, []
    for cell, site in realm.sites.items():
        fit = fitting.best_fit(rooms[cell], site.name, _seal(realm.rings, cell))
        if not fit or (fussy and lettering.fit(site.name, fit.label).size < SMALL_NAME):
            return None
        place = Place(
            outline=tuple(outlines[cell]), label=fit.label, muster=fit.muster, seal=fit.seal
        )
        places[slug(site.name)] = place
        sights += scenery.terrain(random, rooms[cell], place, site.terrain)
    sea = shapely.box(0, 0, width, height) - shapely.union_all(list(shapes.values())).buffer(5)
    cartouche = scenery.cartouche_box(sea, width, height)
    compass = scenery.compass_spot(sea, width)
    if not (cartouche and compass):
        return None
    sea -= rectangle(cartouche) | shapely.Point(compass[:2]).buffer(0.55 * compass[2])
    at_sea, islets = scenery.seafaring(random, sea, scale)
    return Drawing(
        width=width,
        height=height,
        places=places,
        scenery=(*sights, *at_sea),
        islets=tuple(map(tuple, islets)),
        compass=compass,
        cartouche=(cartouche[0], cartouche[1], round(cartouche[2]), cartouche[3]),
        caption=realm.caption,
    )


def _seal(rings: Rings, cell: Cell) -> tuple[int, int]:
    if cell in rings.capitols:
        return fitting.CASTLE
    return fitting.ROUNDEL if cell in rings.homes else fitting.NO_SEAL


def _weight(realm: Realm, cell: Cell) -> float:
    """A province's share of the land: more for what it has to hold."""
    rings = realm.rings
    lines = lettering.breaks(realm.sites[cell].name)[-1]
    weight = 0.55 + 0.07 * max(map(lettering.ems, lines)) + 0.14 * (len(lines) - 1)
    weight += 0.008 * _seal(rings, cell)[1] + 0.16 * (cell.ring == rings.depth)
    return weight * (max(1, len(rings.corners[cell]) / 6) if cell == CENTRE else 1)


def _is_clear(
    rings: Rings, outlines: Mapping[Cell, list[Point]], shapes: Mapping[Cell, shapely.Polygon]
) -> bool:
    """Whether anyone would read exactly the planned borders from these shapes."""
    cells, polygons = list(shapes), list(shapes.values())
    if not all(shapely.is_valid(polygons)) or not shapely.coverage_is_valid(polygons):
        return False
    near = shapely.STRtree(polygons).query(polygons, "dwithin", NARROWEST_GAP)
    close = {(cells[a], cells[b]) for a, b in near.T if cells[a] < cells[b]}
    lengths = shared_borders({str(cell): [outline] for cell, outline in outlines.items()})
    return close == set(rings.borders()) and min(lengths.values()) >= SHORTEST_BORDER


def _rooms(rings: Rings, shapes: Mapping[Cell, shapely.Polygon]) -> dict[Cell, BaseGeometry]:
    """Each province, less the lines and ribbons along its borders."""
    rooms: dict[Cell, BaseGeometry] = {cell: shape.buffer(-3) for cell, shape in shapes.items()}
    for sector in range(rings.sectors):
        homeland = [cell for cell, home in rings.homes.items() if home == sector]
        inside = shapely.union_all([shapes[cell] for cell in homeland]).buffer(-7)
        rooms |= {cell: rooms[cell] & inside for cell in homeland}
    return rooms
