"""Makes a PNG by painting a turn's marks between the map's layers, which are drawn already."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import pairwise
from math import ceil

from PIL import Image, ImageChops, ImageDraw
from resvg_py import svg_to_bytes

from campaigns.maps.drawing import liveries, pieces
from campaigns.maps.drawing.colours import PARCHMENT
from campaigns.maps.drawing.marks import Marks, Stamp, clouds, musters, retreats
from campaigns.maps.drawing.sheet import laid_out
from campaigns.maps.drawing.svg import document, loops, tag
from campaigns.maps.schema import Box, Faction, MapFile, Place, Point

MIST, MIST_COVER = "#e4ebf0", 0.38
# How much of a traced picture a province hides. static/css/map.css has the same.
TINT, NEUTRAL_TINT = 0.78, 0.62
# The square round the origin that holds any stamp.
STAMP = 68


def marked_png(
    map_file: MapFile,
    factions: Sequence[str],
    marks: Marks | None,
    layers: Sequence[bytes],
    font: str,
) -> bytes:
    """`layers` are `layer_svgs` as PNGs. Without marks, colours show the homelands."""
    drawing, places = laid_out(map_file)
    playing: dict[str | None, Faction] = {f.id: f for f in map_file.factions if f.id in factions}
    wash = liveries.control_wash if marks else liveries.homeland_wash
    holders = dict(marks.control) if marks else {p.id: p.home for p in map_file.provinces}
    marks = marks or Marks(control=(), armies=())
    ground, land, lines, labels = layers

    canvas = _Canvas(ground, drawing.width, font)
    tiles = {id_: canvas.tile(faction, wash(faction)) for id_, faction in playing.items()}
    for province in map_file.provinces:
        tile = tiles.get(holders.get(province.id))
        cover = (TINT if tile else NEUTRAL_TINT) if drawing.is_traced else 1
        canvas.hatch(
            places[province.id],
            tile or Image.new("RGB", (64, 64), PARCHMENT),
            cover,
            drawing.has_own_names,
        )
    canvas.lay(land)
    for id_ in marks.fog:
        canvas.hatch(places[id_], Image.new("RGB", (64, 64), MIST), MIST_COVER)
    canvas.stamp(clouds(marks, places))
    canvas.lay(lines)
    for id_ in marks.forts:
        canvas.wall(places[id_].outline)
    canvas.stamp(retreats(marks, places, playing))
    canvas.lay(labels)
    canvas.stamp(musters(marks, places, playing))

    # 256 colours take a third of the bytes, but would band an organiser's photograph.
    image = canvas.image
    if not drawing.picture:
        image = image.quantize(256, Image.Quantize.FASTOCTREE)
    image.save(file := BytesIO(), "PNG", compress_level=1 if drawing.picture else 6)
    return file.getvalue()


class _Canvas:
    """Takes the map's own units. Its polygons have rough edges, which the borders then cover."""

    def __init__(self, ground: bytes, width: float, font: str) -> None:
        self.image = Image.open(BytesIO(ground)).convert("RGB")
        self._scale = self.image.width / width
        self._font = font

    def lay(self, png: bytes, corner: tuple[int, int] = (0, 0)) -> None:
        layer = Image.open(BytesIO(png))
        self.image.paste(layer, corner, layer)

    def tile(self, faction: Faction, wash: str) -> Image.Image:
        shape = tag("rect", width="100%", height="100%", fill=wash) + liveries.hatch(faction)
        side = self._side(liveries.TILE * liveries.TILE_SCALE)
        png = _drawn(shape, (0, 0, liveries.TILE, liveries.TILE), side, self._font)
        return Image.open(BytesIO(png)).convert("RGB")

    def hatch(self, place: Place, tile: Image.Image, cover: float, multiply: bool = False) -> None:
        rings, side = [self._pixels(ring) for ring in place.rings], tile.width
        xs, ys = zip(*(point for ring in rings for point in ring), strict=True)
        # On the tiles' grid, so that a pattern runs on across a border.
        left, top = (max(0, int(min(each) // side * side)) for each in (xs, ys))
        right, bottom = min(ceil(max(xs)), self.image.width), min(ceil(max(ys)), self.image.height)
        mask = Image.new("L", (max(0, right - left) + 1, max(0, bottom - top) + 1))
        for ring in rings:
            is_land = _runs_clockwise(ring) == _runs_clockwise(rings[0])
            points = [(x - left, y - top) for x, y in ring]
            ImageDraw.Draw(mask).polygon(points, round(255 * cover) * is_land)
        paint = _tiled(tile, mask.size).convert("RGB")
        if multiply:
            under = self.image.crop((left, top, left + mask.width, top + mask.height))
            paint = ImageChops.multiply(paint, under.convert("RGB"))
        self.image.paste(paint, (left, top), mask)

    def stamp(self, stamps: Iterable[Stamp]) -> None:
        for shape, x, y, scale in stamps:
            side = self._side(STAMP * scale)
            png = _drawn(shape, (-STAMP / 2, -STAMP / 2, STAMP, STAMP), side, self._font)
            self.lay(png, (round(x * self._scale - side / 2), round(y * self._scale - side / 2)))

    def wall(self, outline: Sequence[Point]) -> None:
        xs, ys = zip(*outline, strict=True)
        left, top, across = min(xs), min(ys), max(max(xs) - min(xs), max(ys) - min(ys), 1)
        shape = pieces.rampart(loops(outline), "inside")
        png = _drawn(shape, (left, top, across, across), self._side(across), self._font)
        self.lay(png, (round(left * self._scale), round(top * self._scale)))

    def _side(self, units: float) -> int:
        """A map file may make its sheet smaller than one banner."""
        return min(ceil(units * self._scale), max(self.image.size))

    def _pixels(self, outline: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in outline]


def _runs_clockwise(ring: Sequence[Point]) -> bool:
    return sum(x * b - y * a for (x, y), (a, b) in pairwise([*ring, ring[0]])) > 0


def _tiled(tile: Image.Image, size: tuple[int, int]) -> Image.Image:
    row, sheet = Image.new("RGB", (size[0], tile.height)), Image.new("RGB", size)
    for left in range(0, size[0], tile.width):
        row.paste(tile, (left, 0))
    for top in range(0, size[1], tile.height):
        sheet.paste(row, (0, top))
    return sheet


@lru_cache(maxsize=512)
def _drawn(shape: str, view: Box, side: int, font: str) -> bytes:
    """This takes about a millisecond, so long as resvg does not read the machine's typefaces."""
    svg = document(view, shape)
    return svg_to_bytes(svg, width=side, height=side, font_files=[font], skip_system_fonts=True)
