"""Puts each role's briefing together. Parts that seats share are built once."""

from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from typing import Any

from pydantic import TypeAdapter

from campaigns.rules.war import Battle
from campaigns.state import Role, Room, Seat, State
from campaigns.storage.campaign_maps import CampaignMap
from campaigns.storage.working_copy import seat_title
from refereedesk.briefings import battle_room, games, public, war_room
from refereedesk.briefings.battle_room import (
    BattleRoomBriefing,
    MessengerBriefing,
    SightedMessengerBriefing,
    WarlordBriefing,
)
from refereedesk.briefings.public import Briefing, Me, SeatTag
from refereedesk.briefings.referee import RefereeBriefing, referee_fields
from refereedesk.briefings.war_room import OverlordBriefing, WarRoomBriefing

Fields = dict[str, Any]

KINDS: list[type[Briefing]] = [
    RefereeBriefing,
    WarRoomBriefing,
    OverlordBriefing,
    BattleRoomBriefing,
    WarlordBriefing,
    MessengerBriefing,
    SightedMessengerBriefing,
]
ROOMS: dict[Role, tuple[Room, ...]] = {
    "referee": ("war", "battle"),
    "messenger": ("war", "battle"),
    "overlord": ("war",),
    "war_room": ("war",),
    "warlord": ("battle",),
    "battle_room": ("battle",),
}


class Briefer:
    """Given the briefer before it, an unchanged part stays the very same object.

    That makes it cheap to find which of hundreds of briefings have changed.
    """

    def __init__(
        self, state: State, campaign_map: CampaignMap, before: "Briefer | None" = None
    ) -> None:
        self.state, self.map = state, campaign_map
        self._parts: dict[str, Fields] = {}
        self._earlier: dict[str, Fields] = before._parts if before else {}
        self._briefings: dict[str, Briefing] = {}

    def brief(self, seat: Seat) -> Briefing:
        if seat.id not in self._briefings:
            build: Callable[[Seat], Briefing] = getattr(self, f"_{seat.role}")
            self._briefings[seat.id] = build(seat)
        return self._briefings[seat.id]

    def seats_of(self, code: str) -> list[Seat]:
        return self._seats_by_code.get(code, [])

    def _referee(self, seat: Seat) -> Briefing:
        state = self.state
        sight = self._whole_sight()
        if state.phase == "deploying":
            sight = sight | {"positions": dict(sorted(state.placements.items()))}
        return RefereeBriefing(
            **self._common(seat, sighted=True),
            **sight,
            **self._tables(),
            **war_room.awaited_returns(state),
            **battle_room.order_count(state),
            **self._part("desk", lambda: referee_fields(state, self.map, self._battles)),
            duels=games.running_duels(state, seat),
        )

    def _war_room(self, seat: Seat) -> Briefing:
        return WarRoomBriefing(
            **self._common(seat, sighted=True),
            **self._sight(),
            **war_room.awaited_returns(self.state),
        )

    def _overlord(self, seat: Seat) -> Briefing:
        state, faction = self.state, seat.faction or ""
        sight = self._sight()
        if state.phase == "deploying":
            sight = sight | {"positions": war_room.own_placements(state, faction)}
        return OverlordBriefing(
            **self._common(seat, sighted=True),
            **sight,
            **war_room.awaited_returns(state),
            deal=war_room.own_deal(state.war, faction),
            stances=state.stances.get(faction, {}),
        )

    def _battle_room(self, seat: Seat) -> Briefing:
        return BattleRoomBriefing(
            **self._common(seat), **self._tables(), **battle_room.order_count(self.state)
        )

    def _warlord(self, seat: Seat) -> Briefing:
        own = battle_room.warlord_fields(self.state, self.map, seat, self._battles.get(seat.id))
        return WarlordBriefing(**self._common(seat), **self._tables(), **own)

    def _messenger(self, seat: Seat) -> Briefing:
        war, faction = self.state.war, seat.faction or ""
        fields = self._common(seat) | self._tables()
        fields["carried"] = war.carried.get(faction, 0)
        fields["hands"] = battle_room.hands(war, faction, self._battles)
        if self.state.settings.options.messengers_see_map:
            return SightedMessengerBriefing(**fields, **self._sight())
        return MessengerBriefing(**fields)

    def _common(self, seat: Seat, sighted: bool = False) -> Fields:
        state = self.state
        others = (each for each in self.seats_of(state.person(seat).code) if each is not seat)
        ending = self._part("results", lambda: {"results": public.results(state, self.map)})
        return self._part("common", lambda: public.common_fields(state, self.map)) | {
            "role": seat.role,
            "seat": Me(
                id=seat.id,
                title=seat_title(seat, self.map.names),
                faction=seat.faction,
                name=state.person(seat).name,
                calling=seat.id in state.calls,
                also=[SeatTag(each.id, seat_title(each, self.map.names)) for each in others],
            ),
            "announcements": public.notices(state, ROOMS[seat.role]),
            "results": ending["results"] if sighted or state.released else None,
        }

    def _tables(self) -> Fields:
        return self._part("tables", lambda: {"tables": public.tables(self.state)})

    def _whole_sight(self) -> Fields:
        return self._part("sight", lambda: war_room.sight(self.state, self.map))

    def _sight(self) -> Fields:
        return war_room.blindfold() if self.state.blanked else self._whole_sight()

    def _part(self, name: str, build: Callable[[], Fields]) -> Fields:
        if name not in self._parts:
            old = self._earlier.get(name, {})
            self._parts[name] = {
                key: old[key] if key in old and old[key] == value else value
                for key, value in build().items()
            }
        return self._parts[name]

    @cached_property
    def _battles(self) -> dict[str, Battle]:
        return {army: battle for battle in self.state.war.battles for army in battle.armies}

    @cached_property
    def _seats_by_code(self) -> dict[str, list[Seat]]:
        found: dict[str, list[Seat]] = {}
        for seat in self.state.seats.values():
            found.setdefault(self.state.person(seat).code, []).append(seat)
        return found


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
