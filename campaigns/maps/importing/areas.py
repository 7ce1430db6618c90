"""The shapes of a foreign map, and which of them become which provinces."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import inf

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from campaigns.maps.generator.scenery import Terrain
from campaigns.maps.importing.choices import Choices, Property, Question, Undecided, bad_file
from campaigns.maps.schema import MAX_PROVINCES
from campaigns.rules.words import listed

MOST_AREAS = 100_000
MOST_PARTS = 60
"""That one property offers."""
SIDES = {
    "middle": (0.5, 0.5),
    "north": (0.5, 1),
    "east": (1, 0.5),
    "south": (0.5, 0),
    "west": (0, 0.5),
}
SIDE = "side"
"""As a property for `only`: as many areas as a map can hold, from that side of it."""


@dataclass(frozen=True)
class Area:
    shape: BaseGeometry
    """With north up."""
    name: str = ""
    properties: dict[str, str] = field(default_factory=dict)
    terrain: Terrain | None = None


def chosen(areas: Sequence[Area], choices: Choices, notes: list[str]) -> list[Area]:
    """One for each province. Those that have no name yet get it from a property."""
    if len(areas) > MOST_AREAS:
        raise bad_file(f"This has {len(areas):,} shapes, and the limit is {MOST_AREAS:,}.")
    names, groups = _properties(areas)
    unnamed = not any(area.name for area in areas)
    kept = _part(areas, choices.only) if choices.only else list(areas)
    if by := choices.group_by or choices.name_by:
        _require(areas, by)
    elif unnamed and names:
        by = names[0].name
        notes.append(f"The provinces are named by the property “{by[:80]}”.")
    if by:
        kept = [replace(area, name=area.properties.get(by, "")) for area in kept]
    if choices.group_by:
        kept = _merged(kept)
    if len(kept) > MAX_PROVINCES:
        text = f"This has {len(kept):,} provinces, and the limit is {MAX_PROVINCES}. Choose a part."
        raise Undecided(Question(text, names * unnamed, groups, _parts(areas, groups)))
    if choices.ask and unnamed and len(names) + len(groups) > 1:
        text = f"This has {len(areas):,} shapes. What are the provinces called?"
        raise Undecided(Question(text, names, groups, ["", *_parts(areas, groups, sides=False)]))
    if len(kept) < 2:
        raise bad_file(f"A map needs two provinces or more, and this gives {len(kept)}.")
    return kept


def _properties(areas: Sequence[Area]) -> tuple[list[Property], list[Property]]:
    """Those that could name the areas, and those that could group them."""
    values: dict[str, Counter[str]] = defaultdict(Counter)
    for area in areas:
        for key, value in area.properties.items():
            values[key][value] += 1

    def likelihood(key: str) -> tuple[object, ...]:
        word, own = key.lower(), values[key]
        wordy = sum(each.replace(" ", "").isalpha() for each in own) > len(own) / 2
        called = "name" in word or word.endswith("nm") or word in ("n", "nom", "title", "label")
        return (
            word == "name",
            wordy and len(own) > len(areas) / 2,
            called,
            wordy,
            len(own),
            -len(key),
        )

    usual = [key for key, own in values.items() if len(own) > 1 and own.total() > len(areas) / 2]
    ranked = sorted(usual, key=likelihood, reverse=True)[:100]
    found = [Property(key, len(values[key]), [x[:30] for x in values[key]][:3]) for key in ranked]
    return (
        [each for each in found if each.count > len(areas) / 3 or each.name.lower() == "name"],
        [each for each in found if each.count < min(values[each.name].total(), MAX_PROVINCES + 1)],
    )


def _parts(areas: Sequence[Area], groups: Sequence[Property], sides: bool = True) -> list[str]:
    found = [f"{SIDE}={side}" for side in SIDES] * sides
    for group in [each for each in groups if each.count <= MOST_PARTS][:3]:
        sizes = Counter(area.properties.get(group.name) for area in areas)
        fitting = (value for value, size in sizes.items() if value and 2 <= size <= MAX_PROVINCES)
        found += (f"{group.name}={value}" for value in sorted(fitting))
    return found


def _part(areas: Sequence[Area], only: str) -> list[Area]:
    key, _, value = only.partition("=")
    if key == SIDE and value in SIDES:
        middles = shapely.get_coordinates(shapely.centroid([area.shape for area in areas]))
        spot = middles.min(axis=0, initial=inf) + np.ptp(middles, axis=0) * SIDES[value]
        nearest = np.argsort(np.linalg.norm(middles - spot, axis=1))[:MAX_PROVINCES]
        return [areas[at] for at in sorted(nearest)]
    _require(areas, key)
    if kept := [area for area in areas if area.properties.get(key) == value]:
        return kept
    known = sorted({area.properties[key][:40] for area in areas if key in area.properties})
    raise bad_file(f"No shape has {only[:80]!r}. There are {listed(known, 12)}.")


def _require(areas: Sequence[Area], key: str) -> None:
    known = sorted({each for area in areas for each in area.properties})
    if key not in known:
        there = listed([each[:40] for each in known], 40) if known else "none"
        raise bad_file(f"No shape has the property {key[:80]!r}. They have {there}.")


def _merged(areas: Sequence[Area]) -> list[Area]:
    """One without the property stays a province of its own."""
    groups: dict[str | int, list[Area]] = defaultdict(list)
    for number, area in enumerate(areas):
        groups[area.name or number].append(area)
    return [
        replace(group[0], shape=shapely.union_all([each.shape for each in group]))
        for group in groups.values()
    ]
