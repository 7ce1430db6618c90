"""Draws the bundled map. Run it as `python -m scripts.draw_accordlands`."""

from random import Random

from campaigns.maps.factions import FACTIONS
from campaigns.maps.generator.rings import CENTRE, Cell, plan_rings
from campaigns.maps.generator.survey import Realm, Site, survey
from campaigns.maps.reading import BUNDLED
from campaigns.maps.schema import MapFile
from campaigns.maps.writing import map_json

# Chosen for its looks. The seed changes only the drawing.
SEED = 0
TURN = -0.15

# Each site below as a ring, a step from its own sector, and a seat. The last two are neutral.
POSITIONS = ((3, 0, 0), (3, -1, 3), (3, 0, 1), (2, -1, 1), (2, 0, 0), (3, 0, 2), (1, 0, 0))

SECTORS: dict[str, tuple[Site, ...]] = {
    "elves": (
        Site("Dythanus", "forest"),
        Site("Myreth", "forest"),
        Site("Netheryn", "pines"),
        Site("Calix", "forest"),
        Site("Tyraniel", "forest"),
        Site("Frostmere", "pines"),
        Site("Ghostwood", "pines"),
    ),
    "dwarves": (
        Site("New Goldenaxe", "mountains"),
        Site("Steelforge", "mountains"),
        Site("Dragon Shrine", "mountains"),
        Site("Condor Pass", "mountains"),
        Site("Irondeep", "mountains"),
        Site("Wyvern Crag", "mountains"),
        Site("Denska", "hills"),
    ),
    "deverenians": (
        Site("Luthlarius", "hills"),
        Site("Aquileia", "pines"),
        Site("D'Ilchant Keep", "hills"),
        Site("Laurel", "forest"),
        Site("Vesperine", "plains"),
        Site("Blackfen", "marsh"),
        Site("Tseluse", "forest"),
    ),
    "nothrog": (
        Site("Baraxton", "hills"),
        Site("Sharn Keep", "mountains"),
        Site("Shattered Lands", "mountains"),
        Site("Lukkot", "hills"),
        Site("Urgash", "desert"),
        Site("Ebon Sands", "desert"),
        Site("Kabal", "desert"),
    ),
    "mercenaries": (
        Site("Athanaes", "plains"),
        Site("Misear", "desert"),
        Site("Narawat", "forest"),
        Site("Votaurr Plains", "plains"),
        Site("Zahrim", "desert"),
        Site("Gull Haven", "marsh"),
        Site("Markappal", "hills"),
    ),
    "free-kingdoms": (
        Site("Toris Kelt", "plains"),
        Site("Andover", "hills"),
        Site("Corinth", "forest"),
        Site("Celinar", "plains"),
        Site("Jalpa", "hills"),
        Site("Owlmoor", "marsh"),
        Site("Merrick", "plains"),
    ),
}


def accordlands(seed: int = SEED) -> MapFile:
    rings = plan_rings(len(SECTORS), home=5)
    assert rings
    factions = [FACTIONS[faction] for faction in SECTORS]
    sites = {CENTRE: Site("Sarakia", "mountains")} | {
        Cell(ring, (sector + shift) % len(SECTORS), seat): site
        for sector, row in enumerate(SECTORS.values())
        for (ring, shift, seat), site in zip(POSITIONS, row, strict=True)
    }
    realm = Realm("The Accordlands", "An unofficial map", rings, factions, sites, TURN)
    return survey(realm, Random(seed))


if __name__ == "__main__":
    (BUNDLED / "accordlands.json").write_text(map_json(accordlands()), "utf-8", newline="\n")
