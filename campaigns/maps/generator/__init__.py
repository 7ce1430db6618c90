"""Makes new maps: a symmetric graph of borders, drawn as an irregular land."""

from random import Random
from typing import get_args

from campaigns.maps.generator.names import PEOPLES, Namer, People
from campaigns.maps.generator.rings import Rings, plan_rings
from campaigns.maps.generator.scenery import Terrain
from campaigns.maps.generator.survey import Realm, Site, slug, survey
from campaigns.maps.heraldry import COLOURS, PATTERNS
from campaigns.maps.schema import MAX_FACTIONS, MAX_PROVINCES, Faction, MapFile
from campaigns.rules.errors import BadInput


def make_map(factions: int, home: int = 5, seed: int = 0) -> MapFile:
    """A fair map with `home` provinces in each homeland, its Capitol included."""
    rings = _plan(factions, home)
    random = Random(f"{factions} {home} {seed}")
    peoples = random.sample(PEOPLES[: max(6, factions)], factions)
    namer = Namer(random)
    sites = {}
    for cell in rings.corners:
        people = peoples[rings.homes[cell]] if cell in rings.homes else None
        terrain = random.choice(people.terrains if people else get_args(Terrain))
        sites[cell] = Site(namer.name(terrain, people), terrain)
    heraldry = [_faction(people) for people in peoples]
    realm = Realm(namer.realm(), "An unofficial map", rings, heraldry, sites, random.random())
    return survey(realm, random)


def _plan(factions: int, home: int) -> Rings:
    if not 2 <= factions <= MAX_FACTIONS:
        raise BadInput("bad_factions", f"A map has 2 to {MAX_FACTIONS} factions, not {factions}.")
    if home < 1:
        raise BadInput("bad_homeland", "A homeland needs at least one province, its Capitol.")
    if not (rings := plan_rings(factions, home)):
        raise BadInput(
            "too_many_provinces",
            f"{factions} homelands of {home}, with neutral land between them, "
            f"would pass the limit of {MAX_PROVINCES} provinces.",
        )
    return rings


def _faction(people: People) -> Faction:
    at = PEOPLES.index(people)
    return Faction(
        id=slug(people.name),
        name=people.name,
        colour=list(COLOURS.values())[at],
        emblem=people.emblem,
        pattern=list(PATTERNS)[at],
    )
