import gzip
import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest

from campaigns.maps.drawing.colours import AA, INK, RAISED, contrast, luminance
from campaigns.maps.drawing.lettering import extent, fit
from campaigns.maps.drawing.liveries import control_wash, emblem_sprite, faction_css
from campaigns.maps.drawing.sheet import map_svg
from campaigns.maps.heraldry import COLOURS, EMBLEMS, PATTERNS
from campaigns.maps.layout import plain_drawing
from campaigns.maps.reading import bundled_map, read_map
from campaigns.maps.schema import Faction, MapFile

ALL = [faction.id for faction in bundled_map().factions]


def having(svg: str, attribute: str) -> list[ElementTree.Element]:
    return ElementTree.fromstring(svg).findall(f".//*[@{attribute}]")


def plain_map(borders: list[tuple[int, int]], name: str = "Redkeep") -> MapFile:
    others = [{"id": f"p{n}"} for n in range(1, len(borders) + 1)]
    return read_map(
        {
            "name": name,
            "factions": [{"id": "red", "name": name}],
            "provinces": [{"id": "p0", "name": name, "home": "red", "capitol": True}, *others],
            "borders": [[f"p{one}", f"p{other}"] for one, other in borders],
        }
    )


def test_every_province_is_drawn_and_named() -> None:
    svg = map_svg(bundled_map(), ALL)
    names = {g.get("data-label"): " ".join(g.itertext()) for g in having(svg, "data-label")}
    assert names == {province.id: province.name for province in bundled_map().provinces}
    assert {shape.get("data-province") for shape in having(svg, "data-province")} == names.keys()


def test_an_absent_factions_homeland_is_neutral() -> None:
    svg = map_svg(bundled_map(), ["elves", "nothrog"])
    assert {shape.get("data-home") for shape in having(svg, "data-home")} == {"elves", "nothrog"}
    assert len(having(svg, "data-capitol")) == 2


def test_the_bundled_map_is_small_and_needs_no_styles_or_filters() -> None:
    svg = map_svg(bundled_map(), ALL)
    assert len(gzip.compress(svg.encode())) < 30_000
    assert not re.search("style|filter|script", svg)
    assert "unofficial" in svg


def test_every_reference_in_the_drawing_has_one_target() -> None:
    svg = map_svg(bundled_map(), ALL)
    ids = [element.get("id") for element in having(svg, "id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', svg)) <= set(ids)


def test_markup_in_a_name_stays_text() -> None:
    name = "\"'><b>&amp;</b>"
    svg = map_svg(plain_map([(0, 1)], name), ["red"])
    assert "<b>" not in svg
    assert having(svg, "data-capitol")[0].get("data-name") == name


@pytest.mark.slow
@pytest.mark.parametrize(
    "borders",
    [[], [(n, n + 1) for n in range(499)], [(0, n) for n in range(1, 500)]],
    ids=["one province", "a chain", "a star"],
)
def test_a_map_without_a_drawing_is_laid_out_with_no_overlaps(
    borders: list[tuple[int, int]],
) -> None:
    map_file = plain_map(borders)
    points = plain_drawing(map_file.board()).points.values()
    assert all(abs(a[0] - b[0]) > 190 or abs(a[1] - b[1]) > 150 for a, b in combinations(points, 2))
    assert map_svg(map_file, ["red"]).count('class="casing"') == len(borders)


@pytest.mark.parametrize("name", ["Calix", "The Long Shattered Lands", "W" * 80, "北の森"])
def test_any_name_fits_its_box(name: str) -> None:
    width, height = extent(fit(name, (0, 0, 120, 50)))
    assert width <= 120.01
    assert height <= 50.01


@pytest.mark.parametrize("name", ["Northumberland", "The Principality of Upper Silesia"])
def test_a_long_name_is_readable_in_every_bundled_province(name: str) -> None:
    renamed = tuple(p.model_copy(update={"name": name}) for p in bundled_map().provinces)
    svg = map_svg(bundled_map().model_copy(update={"provinces": renamed}), ALL)
    sizes = [float(line.attrib["font-size"]) for g in having(svg, "data-label") for line in g]
    assert min(sizes) >= 14


def test_a_long_word_is_hyphenated_only_where_it_is_cramped() -> None:
    assert fit("Northumberland", (0, 0, 75, 30)).lines == ("Northum-", "berland")
    assert fit("Northumberland", (0, 0, 150, 60)).lines == ("Northumberland",)


def test_there_is_heraldry_for_twelve_factions() -> None:
    assert all(len(set(kind.values())) >= 12 for kind in (COLOURS, EMBLEMS, PATTERNS))


def test_the_bundled_factions_differ_in_greyscale() -> None:
    greys = sorted(luminance(faction.colour) ** (1 / 3) for faction in bundled_map().factions)
    assert min(lighter - darker for darker, lighter in pairwise(greys)) > 0.06


@pytest.mark.parametrize("colour", [*COLOURS.values(), "#000000", "#ffffff", "#777777"])
def test_text_is_legible_with_any_colour(colour: str) -> None:
    faction = Faction(id="a", name="A", colour=colour, emblem="key", pattern="bars")
    own, on_it, text = re.findall("#[0-9a-f]{6}", faction_css([faction]))
    assert own == colour
    assert contrast(on_it, colour) >= AA
    assert contrast(text, RAISED) >= AA
    assert contrast(control_wash(faction), INK) >= AA


def test_the_sprite_has_a_symbol_for_each_faction() -> None:
    symbols = having(emblem_sprite(bundled_map().factions), "id")
    assert [symbol.get("id") for symbol in symbols] == [f"emblem-{faction}" for faction in ALL]
