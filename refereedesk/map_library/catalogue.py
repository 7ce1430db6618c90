"""Every map that an organiser can choose, each under a key: bundled, generated, or their own."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from django.http import Http404
from django.urls import reverse

from campaigns.documents import Unreadable
from campaigns.maps.checks import faults
from campaigns.maps.drawing.sheet import map_svg
from campaigns.maps.factions import FACTIONS
from campaigns.maps.reading import bundled_map, bundled_names, warnings
from campaigns.maps.schema import MapFile
from campaigns.models import MapDraft
from campaigns.rules.errors import BadInput
from refereedesk.map_library import drafts

# Larger maps take too long to draw for a page. `make_map` goes further.
MAX_HOME = 12
MAX_SEED = 999_999_999
_GENERATED = re.compile(r"generated\.([0-9]{1,2})\.([0-9]{1,9})\.([a-z.-]+)")


@dataclass(frozen=True)
class Recipe:
    """A generated map is stored nowhere, since its key holds all that it takes to make it again."""

    factions: tuple[str, ...]
    home: int = 5
    seed: int = 0

    @classmethod
    def of(cls, factions: Collection[str], home: int = 5, seed: int = 0) -> "Recipe":
        return cls(tuple(faction for faction in FACTIONS if faction in factions), home, seed)

    @classmethod
    def from_key(cls, key: str) -> "Recipe | None":
        found = _GENERATED.fullmatch(key)
        return cls.of(found[3].split("."), int(found[1]), int(found[2])) if found else None

    @property
    def key(self) -> str:
        return f"generated.{self.home}.{self.seed}.{'.'.join(self.factions)}"

    @property
    def another(self) -> "Recipe":
        return Recipe(self.factions, self.home, (self.seed + 1) % (MAX_SEED + 1))


@dataclass(frozen=True)
class LibraryMap:
    key: str
    kind: Literal["bundled", "generated", "own"]
    map: MapFile
    """An own map may be unfinished, and lacks its picture. `whole` gives one to play on."""

    @property
    def recipe(self) -> Recipe | None:
        return Recipe.from_key(self.key)

    @cached_property
    def faults(self) -> list[str]:
        if not self.map.provinces:
            return ["The map has no provinces yet."]
        return [fault.message for fault in faults(self.map)]

    @cached_property
    def warnings(self) -> list[str]:
        return warnings(self.map)

    @property
    def playable(self) -> bool:
        return len(self.map.factions) > 1 and not self.faults

    def svg(self, factions: Sequence[str] | None = None) -> str:
        number = self.map.drawing and self.map.drawing.picture
        shown = self.map
        if number:
            shown = shown.with_picture(reverse("editor-picture", args=[self.key, number]))
        return map_svg(shown, factions or [faction.id for faction in self.map.factions])

    def checked(self) -> MapFile:
        if self.faults:
            raise BadInput("unfinished_map", f"{self.map.name} is not finished. {self.faults[0]}")
        return self.map

    def whole(self) -> MapFile:
        number = self.map.drawing and self.map.drawing.picture
        fields = self.checked().with_picture(None).model_dump(include={*MapFile.model_fields})
        plain = MapFile.model_validate(fields)
        if not number:
            return plain
        from campaigns.maps.pictures import data_address

        return plain.with_picture(data_address(drafts.picture(self.key, number)))


def find(key: str) -> LibraryMap:
    if key in bundled_names():
        return LibraryMap(key, "bundled", bundled_map(key))
    if recipe := Recipe.from_key(key):
        return LibraryMap(recipe.key, "generated", _generated(recipe))
    if not re.fullmatch("[0-9a-f]{8}", key):
        raise Http404
    return own(drafts.row(key))


def own(row: MapDraft) -> LibraryMap:
    return LibraryMap(row.pk, "own", drafts.DRAFT.from_json(row.document))


def everything() -> list[LibraryMap]:
    """The bundled maps, then those of the organiser's own that can be read, newest first."""
    found = [find(name) for name in bundled_names()]
    for row in MapDraft.objects.order_by("-changed_at"):
        with suppress(Unreadable):
            found.append(own(row))
    return found


@lru_cache(maxsize=16)
def _generated(recipe: Recipe) -> MapFile:
    # shapely and numpy would double the time that the server takes to start.
    from campaigns.maps.generator import make_map_for

    if recipe.home > MAX_HOME:
        raise BadInput("bad_homeland", f"For homelands of over {MAX_HOME}, run make_map.")
    return make_map_for(recipe.factions, recipe.home, recipe.seed)
