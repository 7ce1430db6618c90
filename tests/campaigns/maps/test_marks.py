from typing import Any
from xml.etree import ElementTree

from campaigns.maps.drawing import map_svg
from campaigns.maps.marks import Marks
from campaigns.maps.reading import bundled_map

FACTIONS = [faction.id for faction in bundled_map().factions]


def drawn(path: str, **marks: Any) -> list[ElementTree.Element]:
    svg = map_svg(bundled_map(), FACTIONS, Marks(**{"control": (), "armies": ()} | marks))
    return ElementTree.fromstring(svg).findall(path)


def test_a_garrison_shows_its_name_and_worth_beside_the_banners() -> None:
    marks = {"garrisons": (("sarakia", "<Wyrm>", 12),), "armies": (("sarakia", "elves", 1),)}
    [garrison] = drawn("*/*[@class='garrison']", **marks)
    assert list(garrison.itertext()) == ["<Wyrm>", "12"]
    spots = {
        drawn(f"*/*[@class='{c}']/..", **marks)[0].get("transform") for c in ("garrison", "flag")
    }
    assert len(spots) == 2


def test_fog_lies_under_the_names() -> None:
    layers = [g.get("data-fog") or g.get("class") for g in drawn("*", fog=("sarakia", "kabal"))]
    assert layers.index("sarakia") < layers.index("kabal") < layers.index("names")


def test_a_longer_retreat_leaves_a_longer_trail_and_two_on_one_way_lie_apart() -> None:
    ways = ("elves", "sarakia", "kabal"), *((f, "sarakia", "myreth") for f in FACTIONS[:2])
    short, one, other = drawn("*[@class='retreat']", retreats=ways)
    assert 2 <= len(short) < len(one)
    assert {step.get("transform") for step in one}.isdisjoint(s.get("transform") for s in other)


def test_a_retreat_with_one_end_seen_is_a_sign_and_no_trail() -> None:
    ways = ("elves", "sarakia", ""), ("elves", "", "kabal"), ("elves", "", "")
    signs = drawn(".//*[@data-sign]", retreats=ways)
    assert [sign.get("data-sign") for sign in signs] == ["retreat-leaves", "retreat-arrives"]
    assert drawn("*[@class='retreat']", retreats=ways) == []
