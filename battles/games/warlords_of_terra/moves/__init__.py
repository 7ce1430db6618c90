"""Every move of the game."""

from battles.games.protocol import Move
from battles.games.warlords_of_terra.moves import adjusting, casting, marching, mustering, turns
from battles.games.warlords_of_terra.state import Terra

MOVES: tuple[type[Move[Terra]], ...] = (
    *(turns.Ready, turns.Advance, turns.Draw),
    *(mustering.Build, mustering.Summon, mustering.Forge, mustering.Equip),
    marching.March,
    *(casting.Cast, casting.TroopSkill, casting.HeroSkill, casting.Trigger),
    *(casting.Hold, casting.Pass),
    *(adjusting.Count, adjusting.Adjust, adjusting.Mend, adjusting.Exhaust),
    *(adjusting.Shift, adjusting.Conjure, adjusting.Replace, adjusting.Discard),
)
