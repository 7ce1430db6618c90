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
    notice: str
    """What else had to change to suit the last choice."""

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
    """`changed` names the control that was just used. Others give way only if they must."""
    stocked = {each.key: each for each in catalogue.everything() if each.playable}
    key, ticked = _settled(fields, stocked)
    made = Recipe.from_key(key)
    chosen = stocked.get(key, stocked[USUAL])
    known = list(FACTIONS) if made else _ids(chosen)
    playing = [faction for faction in known if faction in ticked]
    recipe = replace(made or _last_recipe(fields), factions=_resized(playing, max(2, len(playing))))
    if made:
        chosen = catalogue.find(recipe.key)
    lost = not made and key not in stocked
    notice = _notice(fields, chosen, playing)
    return Offer(chosen, playing, list(stocked.values()), recipe, lost, notice)


def _notice(fields: QueryDict, chosen: LibraryMap, playing: list[str]) -> str:
    changed, before = fields.get("changed"), fields.get("map", USUAL)
    same_map = before == chosen.key or (Recipe.from_key(before) and chosen.recipe)
    if changed == "count" and not same_map:
        return f"The map is now {chosen.map.name}, which is made for {len(playing)} factions."
    if changed == "map" and set(playing) != set(fields.getlist("factions")):
        return f"{chosen.map.name} has other factions, so who plays has changed."
    return ""


def _settled(fields: QueryDict, stocked: dict[str, LibraryMap]) -> tuple[str, Sequence[str]]:
    """The map's key, and who plays."""
    key, ticked = fields.get("map") or USUAL, fields.getlist("factions")
    made, changed = Recipe.from_key(key), fields.get("changed")
    count = next((n for n in COUNTS if str(n) == fields.get("count")), None)
    if changed == "count" and count:
        return _for_count(key, ticked, count, stocked, made or _last_recipe(fields))
    if changed == "another" and made:
        return made.another.key, ticked
    chosen = stocked.get(key, stocked[USUAL])
    suits = len(ticked) > 1 and set(ticked) <= set(FACTIONS if made else _ids(chosen))
    fresh = not (ticked or "count" in fields or "name" in fields)
    if fresh or (changed == "map" and not suits):
        if made:
            return key, made.factions
        return key, chosen.map.fairest(count) if count and key == USUAL else _ids(chosen)
    return key, ticked


def _for_count(
    key: str, ticked: Sequence[str], count: int, stocked: dict[str, LibraryMap], recipe: Recipe
) -> tuple[str, Sequence[str]]:
    """A map that the organiser picked stays if it has room. The usual ones give way."""
    present = stocked.get(key)
    if present and present.kind == "own" and count <= len(present.map.factions):
        return key, sorted(_ids(present), key=lambda faction: faction not in ticked)[:count]
    playing = _resized(ticked, count)
    picked = not present and recipe != Recipe(recipe.factions)
    if not picked and set(playing) == set(_ids(stocked[USUAL])):
        return USUAL, playing
    return replace(recipe, factions=playing).key, playing


def _last_recipe(fields: QueryDict) -> Recipe:
    """The generated map that was on offer, so that it is still there after a look at another."""
    return Recipe.from_key(fields.get("generated", "")) or Recipe(())


def _ids(library_map: LibraryMap) -> list[str]:
    return [faction.id for faction in library_map.map.factions]


def _resized(playing: Sequence[str], count: int) -> tuple[str, ...]:
    """That many of the generator's factions, beginning with those that play already."""
    return Recipe.of(sorted(FACTIONS, key=lambda faction: faction not in playing)[:count]).factions
