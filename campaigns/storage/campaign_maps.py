"""A campaign's map with what is worked out from it, kept once per process."""

import hashlib
from dataclasses import dataclass
from functools import lru_cache

from campaigns.maps.schema import MapFile
from campaigns.models import StoredMap
from campaigns.rules.board import Board
from campaigns.rules.narration import Names


@dataclass(frozen=True, eq=False)
class CampaignMap:
    digest: str
    file: MapFile
    board: Board
    names: Names


def keep(map_file: MapFile) -> str:
    """Stores a map unless it is there already, and gives its digest."""
    document = map_file.model_dump_json()
    digest = hashlib.sha256(document.encode()).hexdigest()
    StoredMap.objects.get_or_create(digest=digest, defaults={"document": document})
    return digest


@lru_cache(maxsize=32)
def load(digest: str) -> CampaignMap:
    map_file = MapFile.model_validate_json(StoredMap.objects.get(digest=digest).document)
    names = Names(
        provinces={province.id: province.name for province in map_file.provinces},
        factions={faction.id: faction.name for faction in map_file.factions},
    )
    return CampaignMap(digest, map_file, map_file.board(), names)
