"""The maps that the form for a new event offers, given the factions that are to play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.http import QueryDict

from campaigns.limits import MAX_FACTIONS
from campaigns.maps.factions import FACTIONS
from refereedesk.map_library import catalogue
from refereedesk.map_library.arms import Arms
from refereedesk.map_library.catalogue import LibraryMap, Recipe

USUAL = "accordlands"
COUNTS = range(2, MAX_FACTIONS + 1)


@dataclass(frozen=True)
class Offer:
    chosen: LibraryMap
    playing: list[str]
    stocked: list[LibraryMap]
    """The bundled and own maps that can be played."""
    recipe: Recipe
    """A map made for those who play."""
    lost: bool
    """The map that was asked for has gone, or no longer passes its checks."""

    counts = COUNTS

    @property
    def candidates(self) -> list[Arms]:
        factions = FACTIONS.values() if self.chosen.recipe else self.chosen.map.factions
        return [Arms.of(faction) for faction in factions]

    @property
    def short_handed(self) -> bool:
        return 1 < len(self.playing) < len(self.chosen.map.factions)

    @property
    def leave_out(self) -> list[str]:
        """Whom to leave out for the fairest game, if the map says."""
        absent = self.chosen.map.leave_out.get(len(self.playing), ())
        return [faction.name for faction in self.chosen.map.factions if faction.id in absent]


def offer(fields: QueryDict) -> Offer:
    """`changed` names the control that was just used, and the other choices give way to it."""
    stocked = {each.key: each for each in catalogue.everything() if each.playable}
    key, ticked = _settled(fields, stocked)
    made = Recipe.from_key(key)
    chosen = stocked.get(key, stocked[USUAL])
    known = list(FACTIONS) if made else _ids(chosen)
    playing = [faction for faction in known if faction in ticked]
    recipe = replace(made or Recipe(()), factions=_resized(playing, max(2, len(playing))))
    if made:
        chosen = catalogue.find(recipe.key)
    return Offer(chosen, playing, list(stocked.values()), recipe, not made and key not in stocked)


def _settled(fields: QueryDict, stocked: dict[str, LibraryMap]) -> tuple[str, Sequence[str]]:
    """The map's key, and who plays."""
    key, ticked = fields.get("map") or USUAL, fields.getlist("factions")
    made, changed = Recipe.from_key(key), fields.get("changed")
    count = next((n for n in COUNTS if str(n) == fields.get("count")), None)
    if changed == "count" and count:
        for each in filter(None, (stocked.get(key), stocked[USUAL])):
            if len(each.map.factions) == count:
                return each.key, _ids(each)
        return (made or Recipe.of(FACTIONS)).key, _resized(ticked, count)
    if changed == "another" and made:
        return made.another.key, ticked
    if changed == "map" or not (ticked or "count" in fields or "name" in fields):
        if made:
            return key, made.factions
        chosen = stocked.get(key, stocked[USUAL])
        return key, chosen.map.fairest(count) if count and key == USUAL else _ids(chosen)
    return key, ticked


def _ids(library_map: LibraryMap) -> list[str]:
    return [faction.id for faction in library_map.map.factions]


def _resized(playing: Sequence[str], count: int) -> tuple[str, ...]:
    """That many of the generator's factions, beginning with those that play already."""
    return Recipe.of(sorted(FACTIONS, key=lambda faction: faction not in playing)[:count]).factions
