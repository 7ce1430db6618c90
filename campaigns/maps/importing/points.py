"""A picture with a point in each territory, from a points file or from a .map."""

from collections.abc import Sequence
from typing import Annotated

import shapely
from pydantic import ConfigDict, Field

from campaigns.maps.clicks import Clicks
from campaigns.maps.importing import naming
from campaigns.maps.importing.choices import Choices, Imported, bad_file
from campaigns.maps.importing.finishing import crossings
from campaigns.maps.importing.foreign import Foreign, Number, checked
from campaigns.maps.pictures import OF_OLD_GAMES, data_address, read_picture, sheet_for
from campaigns.maps.schema import MAX_PROVINCES, Drawing, MapFile, MapProvince, Point
from campaigns.maps.shaping.raster import Pair
from campaigns.maps.tracing import trace


class PointsFile(Foreign):
    model_config = ConfigDict(extra="forbid")
    provinces: dict[str, tuple[Number, Number]] = Field(min_length=2, max_length=MAX_PROVINCES)
    outside: Annotated[list[tuple[Number, Number]], Field(max_length=2000)] = []


def read(data: object, choices: Choices) -> Imported:
    if data is None or choices.picture is None:
        raise bad_file("This is a picture. Give --points, or open it under Maps and click on it.")
    file, notes = checked(PointsFile, data, "points file"), list[str]()
    provinces, spots = naming.provinces([*file.provinces], notes), [*file.provinces.values()]
    return traced(
        naming.title(choices.title), provinces, spots, file.outside, choices.picture, notes
    )


def traced(
    title: str,
    provinces: Sequence[MapProvince],
    spots: Sequence[Point],
    outside: Sequence[Point],
    content: bytes,
    notes: list[str],
    listed: set[Pair] | None = None,
) -> Imported:
    """Points are in the picture's pixels. Borders are found in it, unless they are `listed`."""
    picture = read_picture(content, OF_OLD_GAMES)
    width, height = sheet_for(picture.width, picture.height)
    scale, names = width / picture.width * picture.scale, {p.id: p.name for p in provinces}

    def on_the_sheet(spot: Point, called: str) -> Point:
        x, y = round(spot[0] * scale, 1), round(spot[1] * scale, 1)
        if not (0 <= x <= width + 1 and 0 <= y <= height + 1):
            size = f"{width / scale:.0f} by {height / scale:.0f} pixels"
            raise bad_file(f"The point of {called} is off the picture, which is {size}.")
        return x, y

    own = {p.id: (on_the_sheet(spot, p.name),) for p, spot in zip(provinces, spots, strict=True)}
    clicks = Clicks(
        provinces=own,
        outside=tuple(on_the_sheet(spot, "the outside") for spot in outside),
        linked=tuple((provinces[a - 1].id, provinces[b - 1].id) for a, b in sorted(listed or ())),
        only_linked=listed is not None,
    )
    found = trace(picture.webp, Drawing(width=width, height=height), clicks, names)
    shapes = {
        p: shapely.Polygon(found.places[p.id].outline)
        if p.id in found.places
        else shapely.Point(own[p.id])
        for p in provinces
    }
    added = sorted(
        (min(x), max(x)) for x in crossings(shapes, {*map(frozenset, found.borders)}, notes)
    )
    if doubts := [f"{names[a]} with {names[b]}" for a, b in found.doubtful]:
        notes.append(f"Look whether these have a border: {naming.some(doubts)}.")
    address = data_address(picture.webp)
    drawing = Drawing(
        width=width, height=height, places=found.places, points=found.points, picture=address
    )
    borders = (*found.borders, *added)
    map_file = MapFile(name=title, provinces=tuple(provinces), borders=borders, drawing=drawing)
    return Imported(map_file, notes, clicks.model_copy(update={"linked": (*clicks.linked, *added)}))
