"""Draws the unmarked map: whole for a page, whose script marks it, and in layers for a PNG."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import cos, inf, sin, tau
from zlib import crc32

from campaigns.maps.drawing import liveries, pieces
from campaigns.maps.drawing.coins import coin, coin_spot, scroll
from campaigns.maps.drawing.colours import INK, PARCHMENT, luminance, mix
from campaigns.maps.drawing.crossings import crossings
from campaigns.maps.drawing.labels import label_box
from campaigns.maps.drawing.lettering import lettering
from campaigns.maps.drawing.ornaments import (
    AT_SEA,
    FEATURES,
    FOAM,
    GOLD,
    PAPER,
    SEA,
    cartouche,
    compass,
)
from campaigns.maps.drawing.svg import document, loops, number, placed, tag
from campaigns.maps.layout import plain_drawing
from campaigns.maps.layout.markers import corner, markers
from campaigns.maps.outlines import rim
from campaigns.maps.schema import Box, Drawing, Faction, MapFile, MapProvince, Place, Spot

# How far each ripple lies from the shore, and how much foam is in it.
RIPPLES = ((34, 0.16), (21, 0.32), (10, 0.58))
OCEAN = "M-30000-30000H30000V30000H-30000z"
# For each unit of its height.
CASTLE_WIDTH = 1.55
BORDER = 2.8


@dataclass(frozen=True)
class _Sheet:
    map: MapFile
    drawing: Drawing
    places: Mapping[str, Place]
    playing: Mapping[str | None, Faction]
    prefix: str
    """Starts every id, so that different maps can share a page."""


def map_svg(map_file: MapFile, factions: Sequence[str]) -> str:
    """The map with the homelands and Capitols of `factions`; the rest is neutral."""
    sheet = _sheet(map_file, factions)
    hatches = tag("g", *(_hatching(sheet, f) for f in sheet.playing.values()), class_="hatches")
    layers = _provinces(sheet), hatches, _land(sheet), _lines(sheet), _labels(sheet)
    return _svg(sheet, _definitions(sheet), _ground(sheet), *layers)


def layer_svgs(map_file: MapFile, factions: Sequence[str]) -> list[str]:
    """What no turn changes, from the bottom up: the ground, the land, its lines and its labels."""
    sheet = _sheet(map_file, factions)
    borders = _use(sheet, "borders", fill="none", stroke=INK, stroke_width=BORDER)
    layers = _ground(sheet), _land(sheet), borders + _lines(sheet), _labels(sheet)
    definitions = _definitions(sheet)
    return [_svg(sheet, definitions, layer) for layer in layers]


def laid_out(map_file: MapFile) -> tuple[Drawing, dict[str, Place]]:
    """Its drawing, or a plain one if it has none, and every province's place in that."""
    drawing = map_file.drawing or plain_drawing(map_file.board())
    return drawing, markers(drawing) | drawing.places


def _sheet(map_file: MapFile, factions: Sequence[str]) -> _Sheet:
    playing: dict[str | None, Faction] = {f.id: f for f in map_file.factions if f.id in factions}
    checksum = crc32(f"{map_file.model_dump_json()}{list(playing)}".encode())
    return _Sheet(map_file, *laid_out(map_file), playing, f"map{checksum:08x}")


def _svg(sheet: _Sheet, *children: str) -> str:
    return document(
        (0, 0, sheet.drawing.width, sheet.drawing.height),
        *children,
        class_="map"
        + (" traced" if sheet.drawing.is_traced else " pictured" * bool(sheet.drawing.picture))
        + " inked" * sheet.drawing.has_own_names,
        role="img",
        aria_label=f"Map: {sheet.map.name}",
        data_prefix=sheet.prefix,
    )


def _ground(sheet: _Sheet) -> str:
    return _picture(sheet) if sheet.drawing.picture else _sea(sheet)


def _lines(sheet: _Sheet) -> str:
    ribbons = tag("g", *(_homeland_border(sheet, f) for f in sheet.playing.values()), fill="none")
    coast = _use(sheet, "coast", class_="coast", fill="none", stroke=INK, stroke_width=2.6)
    world = sheet.drawing.width if sheet.drawing.places else inf  # A road stays on the sheet.
    return ribbons + coast + crossings(sheet.places, sheet.map.borders, world)


def _labels(sheet: _Sheet) -> str:
    tokens = "".join(_tokens(sheet, province) for province in sheet.map.provinces)
    return _seals(sheet) + tokens + _names(sheet) + _furniture(sheet)


def _use(sheet: _Sheet, name: str, **attributes: str | float | None) -> str:
    return tag("use", href=f"#{sheet.prefix}-{name}", **attributes)


def _definitions(sheet: _Sheet) -> str:
    outlines = [ring for place in sheet.places.values() for ring in place.rings]
    coast = loops(*rim(outlines), *sheet.drawing.islets)
    features = sorted({feature for feature, *_ in sheet.drawing.scenery})
    return tag(
        "defs",
        tag("path", id=f"{sheet.prefix}-coast", d=coast, fill_rule="evenodd", clip_rule="evenodd"),
        tag("path", id=f"{sheet.prefix}-borders", d=loops(*outlines)),
        tag("clipPath", _use(sheet, "coast"), id=f"{sheet.prefix}-land"),
        *(tag("g", FEATURES[name], id=f"{sheet.prefix}-{name}") for name in features),
        *(liveries.livery(faction, sheet.prefix) for faction in sheet.map.factions),
        *(_homeland_shape(sheet, faction) for faction in sheet.playing.values()),
        pieces.stencils(),
    )


def _picture(sheet: _Sheet) -> str:
    drawing = sheet.drawing
    image = tag(
        "image",
        href=drawing.picture,
        width=drawing.width,
        height=drawing.height,
        preserveAspectRatio="none",
    )
    halo = _use(sheet, "coast", fill="none", stroke=INK, stroke_opacity=0.3, stroke_width=12)
    return tag("path", d=OCEAN, class_="sea", fill=SEA) + image + halo * (not drawing.is_traced)


def _sea(sheet: _Sheet) -> str:
    ripples = (
        _use(sheet, "coast", class_="ripple", stroke=mix(SEA, FOAM, foam), stroke_width=2 * out)
        + _use(
            sheet,
            "coast",
            class_="calm",
            stroke=mix(SEA, FOAM, foam / 2.2),
            stroke_width=2 * out - 3,
        )
        for out, foam in RIPPLES
    )
    return tag(
        "g",
        tag("path", d=OCEAN, class_="sea", fill=SEA),
        _rhumb_lines(sheet.drawing),
        *ripples,
        tag("g", *_scenery(sheet, at_sea=True), class_="seafaring", stroke=FOAM, stroke_width=0.6),
        _use(sheet, "coast", class_="shore", fill=PARCHMENT),
        fill="none",
    )


def _rhumb_lines(drawing: Drawing) -> str:
    if not drawing.compass:
        return ""
    x, y, size = drawing.compass
    reach = 2 * drawing.width
    rays = "".join(
        f"M{number(x)} {number(y + size * 0.06)}l{reach * cos(turn):.0f} {reach * sin(turn):.0f}"
        for turn in (tau * step / 32 for step in range(32))
    )
    return tag("path", d=rays, class_="rhumbs", stroke=mix(SEA, GOLD, 0.13))


def _scenery(sheet: _Sheet, *, at_sea: bool) -> list[str]:
    return [
        _use(sheet, feature, transform=placed(x, y, size / 20))
        for feature, x, y, size in sheet.drawing.scenery
        if (feature in AT_SEA) == at_sea
    ]


def _provinces(sheet: _Sheet) -> str:
    shapes = (_province(sheet, province) for province in sheet.map.provinces)
    return tag("g", *shapes, class_="provinces", stroke=INK, stroke_width=BORDER)


def _province(sheet: _Sheet, province: MapProvince) -> str:
    place = sheet.places[province.id]
    home = sheet.playing.get(province.home)
    return tag(
        "path",
        d=loops(*place.rings),
        class_="province",
        fill=liveries.homeland_wash(home) if home else PARCHMENT,
        data_province=province.id,
        data_name=province.name,
        data_home=home.id if home else None,
        data_capitol="" if home and province.capitol else None,
        data_value=None if province.value == 1 else province.value,
        data_note=province.note or None,
        data_bonus=province.bonus or None,
        data_muster=" ".join(map(number, place.muster)),
    )


def _land(sheet: _Sheet) -> str:
    """Terrain, and the darkening where paint has pooled along the borders and the shore."""
    stains = [_use(sheet, "borders", stroke_width=width) for width in (9, 19)]
    stains += [_use(sheet, "coast", stroke_width=width) for width in (36, 62)]
    stains = [] if sheet.drawing.is_traced else stains
    return tag(
        "g",
        tag(
            "g",
            *stains,
            class_="stains",
            clip_path=f"url(#{sheet.prefix}-land)",
            stroke="#7a5220",
            stroke_opacity=0.075,
        ),
        tag(
            "g",
            *_scenery(sheet, at_sea=False),
            class_="terrain",
            stroke=INK,
            stroke_opacity=0.55,
            stroke_width=0.9,
        ),
        fill="none",
    )


def _homeland_shape(sheet: _Sheet, faction: Faction) -> str:
    homeland = (sheet.places[p.id] for p in sheet.map.provinces if p.home == faction.id)
    outlines = (ring for place in homeland for ring in place.rings)
    shape = tag(
        "path", id=f"{sheet.prefix}-home-{faction.id}", d=loops(*rim(outlines)), clip_rule="evenodd"
    )
    clip = tag("clipPath", _use(sheet, f"home-{faction.id}"), id=f"{sheet.prefix}-in-{faction.id}")
    return shape + clip


def _hatching(sheet: _Sheet, faction: Faction) -> str:
    hatching = f"url(#{sheet.prefix}-hatch-{faction.id})"
    return _use(sheet, f"home-{faction.id}", fill=hatching, fill_rule="evenodd")


def _homeland_border(sheet: _Sheet, faction: Faction) -> str:
    """A ribbon inside the border, which keeps its colour whoever holds the land."""
    shape = f"home-{faction.id}"
    colour = mix(faction.colour, INK, 0.4 * luminance(faction.colour))
    ribbon = tag(
        "g",
        _use(sheet, shape, class_="piping", stroke=PAPER, stroke_opacity=0.6, stroke_width=18),
        _use(sheet, shape, class_="ribbon", stroke=colour, stroke_width=15),
        clip_path=f"url(#{sheet.prefix}-in-{faction.id})",
    )
    return ribbon + _use(sheet, shape, stroke=INK, stroke_width=3.2)


def _seals(sheet: _Sheet) -> str:
    seals = (
        liveries.seal(home, _seal_spot(sheet, p), sheet.prefix, capitol=p.capitol)
        for p in sheet.map.provinces
        if (home := sheet.playing.get(p.home))
    )
    return tag("g", *seals, class_="seals")


def _seal_spot(sheet: _Sheet, province: MapProvince) -> Spot:
    """A province may have changed hands in the editor since room was left for its seal."""
    x, y, room = sheet.places[province.id].seal
    if province.id in sheet.drawing.places:
        small = 2 < room < 24  # The generator leaves 2 where it draws no seal.
        size = max(room, 30) if province.capitol else 24
        size *= room / 24 if small else 1
    else:
        size = room * (1.15 if province.capitol else 0.8)
    return x, y + (room - size) / 2, size


def _tokens(sheet: _Sheet, province: MapProvince) -> str:
    """A coin if it has a value of its own, and a scroll if it has a note or a bonus."""
    place, drawn = sheet.places[province.id], ""
    taken = [_seal_box(sheet, province)] if province.home in sheet.playing else []
    is_a_marker = province.id not in sheet.drawing.places
    if province.value != 1:
        x, y, radius = corner(place) if is_a_marker else coin_spot(province.name, place, *taken)
        drawn += coin(province.value, (x, y, radius))
        taken.append((x - radius, y - radius, 2 * radius, 2 * radius))
    if province.note or province.bonus:
        spot = corner(place, left=True) if is_a_marker else coin_spot(province.name, place, *taken)
        drawn += scroll(spot, bool(province.bonus))
    return drawn


def _seal_box(sheet: _Sheet, province: MapProvince) -> Box:
    x, y, height = _seal_spot(sheet, province)
    width = height * (CASTLE_WIDTH if province.capitol else 1)
    return x - width / 2, y - height / 2, width, height


def _names(sheet: _Sheet) -> str:
    names = (
        tag("g", lettering(p.name, label_box(p.name, sheet.places[p.id])), data_label=p.id)
        for p in sheet.map.provinces
        if sheet.drawing.lettering
        or p.id not in sheet.drawing.places  # A marker hides the picture.
    )
    return tag(
        "g",
        *names,
        class_="names",
        aria_hidden="true",
        fill="#1c130a",
        stroke=PAPER,
        stroke_opacity=0.8,
        stroke_width=4.5,
        paint_order="stroke",
    )


def _furniture(sheet: _Sheet) -> str:
    drawing = sheet.drawing
    return tag(
        "g",
        compass(drawing.compass) if drawing.compass else "",
        cartouche(drawing.cartouche, sheet.map.name, drawing.caption) if drawing.cartouche else "",
        aria_hidden="true",
    )
