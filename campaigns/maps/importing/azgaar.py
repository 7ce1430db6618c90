"""Azgaar's Fantasy Map Generator: its cells, merged by province, with its states as homelands."""

import warnings
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from statistics import fmean
from typing import Annotated, Any

import numpy as np
import shapely
from pydantic import BeforeValidator, Field
from scipy.cluster.vq import kmeans2
from shapely.geometry.base import BaseGeometry

from campaigns.limits import MAX_FACTIONS
from campaigns.maps.factions import FACTIONS
from campaigns.maps.generator.scenery import Terrain
from campaigns.maps.importing import naming
from campaigns.maps.importing.areas import Area, chosen
from campaigns.maps.importing.charting import charted, polygons
from campaigns.maps.importing.choices import Choices, Imported, bad_file
from campaigns.maps.importing.foreign import Foreign, Number, Whole, checked
from campaigns.maps.schema import MapFile

WILDLANDS, MOST_WILDS = "Wildlands", 100
WILDER = 1.5
"""Land that is in no province is divided into parts so much larger than a usual one."""
SEA_LEVEL, HILLS, MOUNTAINS = 20, 50, 68
BIOMES: dict[str, Terrain] = {"1": "desert", "2": "desert", "9": "pines", "12": "marsh"}
BIOMES |= dict.fromkeys("5678", "forest")


class Point(Foreign):
    p: tuple[Number, Number]


class Cell(Foreign):
    v: list[Annotated[int, Field(ge=0)]]
    h: Number
    biome: str = ""
    state: Whole = 0
    province: Whole = 0
    burg: Whole = 0


class Named(Foreign):
    i: Whole = 0
    name: str = ""
    capital: Whole = 0


# The first of each list is a 0 that stands for none.
Listed = list[Annotated[Named, BeforeValidator(lambda item: item or {})]]


class Pack(Foreign):
    cells: list[Cell]
    vertices: list[Point]
    provinces: Listed = []
    states: Listed = []
    burgs: Listed = []


class Info(Foreign):
    name: str = Field("", alias="mapName")


class Export(Foreign):
    info: Info = Info()
    pack: Pack


@dataclass(frozen=True)
class Plot:
    """A cell of land."""

    shape: BaseGeometry
    province: tuple[str, str] | None
    """Its number and its name."""
    state: str
    terrain: Terrain
    capital: bool = False
    town: str = ""


def read(data: dict[str, Any], choices: Choices) -> Imported:
    file = checked(Export, data, "export from Azgaar's generator")
    pack, plots = file.pack, []
    provinces, states = ({x.i: x for x in each if x.i} for each in (pack.provinces, pack.states))
    towns = {each.i: each.name for each in pack.burgs if each.i}
    for number, cell in enumerate(pack.cells):
        if max(cell.v, default=0) >= len(pack.vertices):
            raise bad_file(f"In this export, cell {number} has a corner that is not listed.")
        corners = [(x, -y) for x, y in (pack.vertices[each].p for each in cell.v)]
        if (
            cell.h < SEA_LEVEL
            or len(corners) < 3
            or not (shape := polygons(shapely.Polygon(corners))).area
        ):
            continue
        province, state = provinces.get(cell.province), states.get(cell.state, Named())
        high: Terrain | None = (
            "mountains" if cell.h > MOUNTAINS else "hills" if cell.h > HILLS else None
        )
        plots.append(
            Plot(
                shape,
                (str(province.i), province.name) if province else None,
                state.name,
                high or BIOMES.get(cell.biome, "plains"),
                capital=0 < cell.burg == state.capital,
                town=towns.get(cell.burg, ""),
            )
        )
    return _from_plots(plots, naming.title(file.info.name, choices.title), choices)


def are_cells(areas: Sequence[Area]) -> bool:
    return all({"height", "biome", "state", "province"} <= area.properties.keys() for area in areas)


def from_geojson(cells: Sequence[Area], title: str, choices: Choices) -> Imported:
    """These have numbers, but no names."""
    plots = []
    for cell in cells:
        said = cell.properties
        if said.get("type") not in ("ocean", "lake") and not said["height"].startswith("-"):
            number, state = said["province"], said["state"]
            province = (number, f"Province {number}") if number != "0" else None
            terrain = BIOMES.get(said["biome"], "plains")
            plots.append(Plot(cell.shape, province, f"State {state}" * (state != "0"), terrain))
    return _from_plots(plots, title, choices)


def _from_plots(plots: Sequence[Plot], title: str, choices: Choices) -> Imported:
    groups: dict[object, list[Plot]] = defaultdict(list)
    for plot in plots:
        groups[plot.province or plot.state].append(plot)
    areas = [_area(group) for group in groups.values() if group[0].province]
    usual = WILDER * fmean(area.shape.area for area in areas) if areas else inf
    for wild in (group for group in groups.values() if not group[0].province):
        areas += map(_area, _divided(wild, usual))
    wilds = (at for at, area in enumerate(areas) if area.name == WILDLANDS)
    for number, at in enumerate([*wilds][1:], start=2):
        areas[at] = replace(areas[at], name=f"{WILDLANDS} {number}")
    notes: list[str] = []
    areas = chosen(areas, choices, notes)
    found = charted(title, areas, notes)
    if (settled := _with_states(found.map, areas)).factions:
        notes.append("Its states are the homelands, which may be far from fair.")
    return replace(found, map=settled)


def _divided(plots: Sequence[Plot], usual: float) -> list[list[Plot]]:
    count = min(len(plots), MOST_WILDS, round(sum(plot.shape.area for plot in plots) / usual))
    if count < 2:
        return [[*plots]]
    middles = shapely.get_coordinates(shapely.centroid([plot.shape for plot in plots]))
    with warnings.catch_warnings(action="ignore"):  # Of a part that comes out empty.
        _, parts = kmeans2(middles, count, minit="++", rng=0)
    return [
        [plots[at] for at in np.flatnonzero(parts == part).tolist()] for part in np.unique(parts)
    ]


def _area(plots: Sequence[Plot]) -> Area:
    [(state, _)] = Counter(plot.state for plot in plots).most_common(1)
    [(terrain, _)] = Counter(plot.terrain for plot in plots).most_common(1)
    town = next((plot.town for plot in plots if plot.town), "")
    name = plots[0].province[1] if plots[0].province else town or state or WILDLANDS
    properties = {"state": state} if state else {}
    if any(plot.capital for plot in plots):
        properties["capital"] = "yes"
    return Area(polygons(shapely.union_all([p.shape for p in plots])), name, properties, terrain)


def _with_states(map_file: MapFile, areas: Sequence[Area]) -> MapFile:
    """The largest of them, each with the province of its capital as its Capitol."""
    sizes = Counter(area.properties["state"] for area in areas if "state" in area.properties)
    states = [state for state, _ in sizes.most_common(MAX_FACTIONS)]
    if len(states) < 2:
        return map_file
    named = zip(states, naming.provinces(states, []), FACTIONS.values(), strict=False)
    factions = {
        s: arms.model_copy(update={"id": x.id[:40], "name": x.name}) for s, x, arms in named
    }
    capitols = _capitols(areas)
    provinces = tuple(
        province.model_copy(update={"home": home.id, "capitol": number in capitols.values()})
        if (home := factions.get(area.properties.get("state", "")))
        else province
        for number, (province, area) in enumerate(zip(map_file.provinces, areas, strict=True))
    )
    return map_file.model_copy(update={"provinces": provinces, "factions": (*factions.values(),)})


def _capitols(areas: Sequence[Area]) -> Mapping[str | None, int]:
    def rank(at: int) -> tuple[bool, float]:
        return "capital" in areas[at].properties, areas[at].shape.area

    return {areas[at].properties.get("state"): at for at in sorted(range(len(areas)), key=rank)}
