"""The factions of generated maps: the setting's six, as on the bundled map, and six more."""

from campaigns.maps.heraldry import COLOURS
from campaigns.maps.schema import Faction

FACTIONS = {
    id_: Faction(id=id_, name=name, colour=COLOURS[colour], emblem=emblem, pattern=pattern)
    for id_, name, colour, emblem, pattern in (
        ("elves", "Elves", "green", "leaf", "scales"),
        ("dwarves", "Dwarves", "gold", "axe", "chevrons"),
        ("deverenians", "Deverenians", "purple", "bolt", "bends"),
        ("nothrog", "Nothrog", "red", "skull", "crosses"),
        ("mercenaries", "Mercenaries", "cyan", "swords", "dots"),
        ("free-kingdoms", "Free Kingdoms", "blue", "crown", "pales"),
        ("ember-horde", "Ember Horde", "orange", "flame", "bars"),
        ("moon-court", "Moon Court", "pink", "moon", "lozenges"),
        ("corsairs", "Corsairs", "teal", "anchor", "waves"),
        ("gatekeepers", "Gatekeepers", "brown", "key", "bricks"),
        ("astrals", "Astrals", "lime", "star", "rings"),
        ("oracles", "Oracles", "grey", "eye", "grid"),
    )
}
