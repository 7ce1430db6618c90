"""Briefs any seat of one version of a campaign."""

from collections.abc import Callable
from functools import cache, lru_cache

from pydantic import TypeAdapter

from campaigns.rules.narration import Names
from campaigns.state import Role, Seat, State
from campaigns.storage import store
from campaigns.storage.campaign_maps import CampaignMap
from refereedesk.briefings import battle_room, referee, war_room
from refereedesk.briefings.public import Briefing
from refereedesk.briefings.sources import Sources

KINDS: list[type[Briefing]] = [
    referee.RefereeBriefing,
    war_room.WarRoomBriefing,
    war_room.OverlordBriefing,
    battle_room.BattleRoomBriefing,
    battle_room.WarlordBriefing,
    battle_room.MessengerBriefing,
    battle_room.SightedMessengerBriefing,
]
BUILDERS: dict[Role, Callable[[Sources, Seat], Briefing]] = {
    "referee": referee.referee,
    "war_room": war_room.war_room,
    "overlord": war_room.overlord,
    "battle_room": battle_room.battle_room,
    "warlord": battle_room.warlord,
    "messenger": battle_room.messenger,
}


class Briefer:
    def __init__(
        self, state: State, campaign_map: CampaignMap, before: "Briefer | None" = None
    ) -> None:
        """With the briefer of the version `before`, briefings are quick to compare."""
        self.map = campaign_map
        self._sources: Sources = Sources(state, campaign_map, before._sources if before else None)
        self._briefings: dict[str, Briefing] = {}

    @classmethod
    def load(cls, campaign: str, before: "Briefer | None" = None) -> tuple["Briefer", int]:
        """For the campaign as it is now, with its version."""
        loaded = store.load(campaign)
        return cls(loaded.state, loaded.map, before), loaded.version

    @property
    def names(self) -> Names:
        return self._sources.names

    def brief(self, seat: str) -> Briefing:
        if seat not in self._briefings:
            found = self._sources.state.seats[seat]
            self._briefings[seat] = BUILDERS[found.role](self._sources, found)
        return self._briefings[seat]

    def seats_of(self, code: str) -> list[str]:
        return [seat.id for seat in self._sources.seats_by_code.get(code, [])]

    def code_of(self, seat: str) -> str | None:
        """The code that opens this seat now, if there is such a seat."""
        state = self._sources.state
        return state.person(state.seats[seat]).code if seat in state.seats else None


def as_json(briefing: Briefing, with_map_of: CampaignMap | None = None) -> str:
    kind: type = type(briefing)
    text = _adapter(kind).dump_json(briefing).decode()
    return f'{text[:-1]},"map":{_unmarked(with_map_of)}}}' if with_map_of else text


@cache
def _adapter(kind: type[Briefing]) -> TypeAdapter[Briefing]:
    return TypeAdapter(kind)


@lru_cache(maxsize=32)
def _unmarked(campaign_map: CampaignMap) -> str:
    return campaign_map.file.model_dump_json(exclude={"drawing"})
