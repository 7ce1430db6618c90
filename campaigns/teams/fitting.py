"""Which factions a crowd may be split into, and a fair map for those that it is."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from campaigns.maps.factions import FACTIONS
from campaigns.maps.reading import bundled_map
from campaigns.maps.schema import MapFile
from campaigns.teams.crowd import Candidate, Field

SMALLEST_HOMELAND, LARGEST_HOMELAND = 5, 7
"""Larger ones take seconds to draw, and armies may share a province at the start."""


def faction_names(map_file: MapFile, may_change: bool) -> dict[str, str]:
    """Of every faction that can play."""
    factions = [*FACTIONS.values()] * may_change + [*map_file.factions]
    return {faction.id: faction.name for faction in factions}


def usual_factions(map_file: MapFile, may_change: bool) -> list[str]:
    """Those that people are asked about: the map's, and if it may change, those that have decks."""
    maps = [bundled_map()] * may_change + [map_file]
    return list(dict.fromkeys(faction.id for each in maps for faction in each.factions))


def field(map_file: MapFile, may_change: bool, crowd: Iterable[Candidate]) -> Field:
    usual = usual_factions(map_file, may_change)
    if not may_change:
        return Field(
            tuple(usual), fairest=tuple(tuple(map_file.fairest(n)) for n in map_file.leave_out)
        )
    brought = {deck for each in crowd for deck in each.decks or ()}
    usual += [faction for faction in FACTIONS if faction in brought and faction not in usual]
    return Field(tuple(usual), tuple(faction for faction in FACTIONS if faction not in usual))


def fair_map(present: MapFile, factions: Collection[str], armies: int) -> MapFile:
    """One with a homeland for each of these factions and no other."""
    for known in present, bundled_map():
        if {faction.id for faction in known.factions} == set(factions):
            return known
    home = min(max(armies + 2, SMALLEST_HOMELAND), LARGEST_HOMELAND)
    return _generated(frozenset(factions), home)


def is_unfair(map_file: MapFile, factions: Collection[str]) -> bool:
    """Empty homelands favour their neighbours, unless the map says that these can be left out."""
    vouched_for = len(factions) in map_file.leave_out
    if vouched_for and set(factions) == set(map_file.fairest(len(factions))):
        return False
    return len(factions) < len(map_file.factions)


@lru_cache(maxsize=8)
def _generated(factions: frozenset[str], home: int) -> MapFile:
    # shapely and numpy would double the time that the server takes to start.
    from campaigns.maps.generator import make_map_for

    return make_map_for(factions, home, seed=0)
