"""A campaign's map with what is worked out from it, kept once per process."""

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from campaigns.documents import Unreadable
from campaigns.maps.schema import MapFile
from campaigns.models import StoredMap
from campaigns.rules.board import Board
from campaigns.rules.narration import Names
from campaigns.state.document import State
from campaigns.storage import readers


@dataclass(frozen=True, eq=False)
class CampaignMap:
    digest: str
    file: MapFile
    board: Board
    names: Names
    """Of the provinces and factions."""

    @classmethod
    def of(cls, map_file: MapFile, digest: str = "") -> "CampaignMap":
        """It has a digest once it is stored."""
        names = Names(
            provinces={province.id: province.name for province in map_file.provinces},
            factions={faction.id: faction.name for faction in map_file.factions},
        )
        return cls(digest, map_file, map_file.board(), names)

    @cached_property
    def notes(self) -> dict[str, str]:
        return {province.id: province.note for province in self.file.provinces if province.note}

    def names_in(self, state: State) -> Names:
        """Those, and the names of one campaign's armies and garrisons, with its own words."""
        names = replace(self.names, words=state.words(), two_rooms=state.settings.options.two_rooms)
        armies = {a.id: names.numbered(a.faction, a.number) for a in state.armies.values()}
        armies |= {g.id: g.name for g in state.garrisons.values()}
        return replace(names, armies=armies, chosen_scores=state.chosen_scores)


def keep(map_file: MapFile) -> str:
    """Stores a map unless it is there already, and gives its digest."""
    document = map_file.model_dump_json()
    digest = hashlib.sha256(document.encode()).hexdigest()
    StoredMap.objects.get_or_create(digest=digest, defaults={"document": document})
    return digest


@lru_cache(maxsize=32)
def load(digest: str) -> CampaignMap:
    for document in StoredMap.objects.filter(digest=digest).values_list("document", flat=True):
        return CampaignMap.of(readers.MAP.from_json(document), digest)
    raise Unreadable("campaign", "its map is missing")
