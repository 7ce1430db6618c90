"""Makes new maps: a symmetric graph of borders, drawn as an irregular land."""

from collections.abc import Collection
from random import Random
from typing import get_args

from campaigns.limits import MAX_FACTIONS
from campaigns.maps.factions import FACTIONS
from campaigns.maps.generator.names import PEOPLES, Namer
from campaigns.maps.generator.rings import Rings, plan_rings
from campaigns.maps.generator.scenery import Terrain
from campaigns.maps.generator.survey import Realm, Site, survey
from campaigns.maps.schema import MAX_PROVINCES, MapFile
from campaigns.rules.errors import BadInput


def make_map(factions: int, home: int = 5, seed: int = 0) -> MapFile:
    """A fair map with `home` provinces in each homeland, its Capitol included."""
    _check_count(factions)
    return make_map_for(list(FACTIONS)[:factions], home, seed)


def make_map_for(factions: Collection[str], home: int, seed: int) -> MapFile:
    """The same, for these of `FACTIONS`."""
    _check_count(len(factions))
    rings = _plan(len(factions), home)
    random = Random(f"{len(factions)} {home} {seed}")
    clockwise = random.sample(sorted(factions), len(factions))
    namer = Namer(random)
    sites = {}
    for cell in rings.corners:
        people = PEOPLES[clockwise[rings.homes[cell]]] if cell in rings.homes else None
        terrain = random.choice(people.terrains if people else get_args(Terrain))
        sites[cell] = Site(namer.name(terrain, people), terrain)
    heraldry = [FACTIONS[faction] for faction in clockwise]
    realm = Realm(namer.realm(), "An unofficial map", rings, heraldry, sites, random.random())
    return survey(realm, random)


def _check_count(factions: int) -> None:
    if not 2 <= factions <= MAX_FACTIONS:
        raise BadInput("bad_factions", f"A map has 2 to {MAX_FACTIONS} factions, not {factions}.")


def _plan(factions: int, home: int) -> Rings:
    if home < 1:
        raise BadInput("bad_homeland", "A homeland needs at least one province, its Capitol.")
    if not (rings := plan_rings(factions, home)):
        raise BadInput(
            "too_many_provinces",
            f"{factions} homelands of {home}, with neutral land between them, "
            f"would pass the limit of {MAX_PROVINCES} provinces.",
        )
    return rings
