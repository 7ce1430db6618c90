"""Briefs any seat of one version of a campaign."""

from collections.abc import Collection
from secrets import compare_digest

from django.utils import timezone

from campaigns.people import seating
from campaigns.rules.narration import Names
from campaigns.state.document import State
from campaigns.state.people import Seat
from campaigns.state.standby import Standby
from campaigns.storage import store
from campaigns.storage.campaign_maps import CampaignMap
from refereedesk.briefings.audience import on_a_page
from refereedesk.briefings.players import player
from refereedesk.briefings.public import Briefing, wall
from refereedesk.briefings.referee import referee
from refereedesk.briefings.sources import Sources
from refereedesk.briefings.spectators import SPECTATOR, spectator


def brief(sources: Sources, seat: Seat) -> Briefing:
    if seat.role == "referee":
        return referee(sources, seat)
    return (wall if seat.role in ("war_room", "battle_room") else player)(sources, seat)


class Briefer:
    def __init__(
        self, state: State, campaign_map: CampaignMap, before: "Briefer | None" = None
    ) -> None:
        """With the briefer of the version `before`, briefings are quick to compare."""
        self.map = campaign_map
        self._sources: Sources = Sources(state, campaign_map, before._sources if before else None)
        self._briefings: dict[tuple[str, bool], Briefing] = {}
        self.drawn: dict[object, str] = {}
        """For whoever renders these briefings to keep the results in."""
        self._row: store.Row | None = None

    @classmethod
    def load(cls, campaign: str, before: "Briefer | None" = None) -> tuple["Briefer", int]:
        """For the campaign as it is now, with its version."""
        row = store.row(campaign)
        if (
            before
            and before._row
            and (before._row.document, before._row.map) == (row.document, row.map)
        ):
            briefer = before
        else:
            loaded = row.read()
            briefer = cls(loaded.state, loaded.map, before)
        briefer._row = row
        return briefer, row.version

    @property
    def bell_is_due(self) -> bool:
        """The turn's time is up, and only orders that are still being stored can hold it back."""
        state = self._sources.state
        deadline = state.clock.deadline if state.phase == "open" else None
        return state.turn.waiting == "orders" or bool(deadline and deadline < timezone.now())

    @property
    def names(self) -> Names:
        return self._sources.names

    @property
    def standby(self) -> Standby | None:
        return self._sources.state.standby

    def brief(self, seat: str, page: bool = False) -> Briefing:
        """For a program, or else for a `page`."""
        if (seat, page) not in self._briefings:
            state = self._sources.state
            found = on_a_page(state, state.seats[seat]) if page else state.seats[seat]
            self._briefings[seat, page] = brief(self._sources, found)
        return self._briefings[seat, page]

    def seats_of(self, code: str) -> list[str]:
        return [seat.id for seat in self._sources.seats_by_code.get(code, [])]

    def moved_to(self, seat: str, codes: Collection[str]) -> str | None:
        return moved_to(self._sources.state, seat, codes)

    def code_for(self, seat: str, codes: Collection[str]) -> str | None:
        return code_for(self._sources.state, seat, codes)

    def brief_spectator(self, key: str) -> Briefing | None:
        """None unless that is the key in the spectators' link."""
        own = self._sources.state.spectators_key
        if own is None or not compare_digest(key.encode(), own.encode()):
            return None
        if (SPECTATOR, True) not in self._briefings:
            walls = (self.brief(wall, True) for wall in (seating.BATTLE_ROOM, seating.WAR_ROOM))
            self._briefings[SPECTATOR, True] = spectator(*walls)
        return self._briefings[SPECTATOR, True]


def code_for(state: State, seat: str, codes: Collection[str]) -> str | None:
    """Which of these opens the seat now: its holder's, or that of whoever stands in."""
    found = state.seats.get(seat)
    opening = (state.person(s).code for s in (found, found and state.stand_in(found)) if s)
    return next((code for code in opening if code in codes), None)


def moved_to(state: State, seat: str, codes: Collection[str]) -> str | None:
    """Where someone from the lobby sits now, whose phone slept through their leaving `seat`.

    A browser that holds several people's codes might be sent to a map, so it must be clear whose.
    """
    held = state.seats_of(codes)
    if not any(seating.guest_id(each.person) == seat for each in held):
        seat = seating.guest_id(held[0].person) if len({s.person for s in held}) == 1 else ""
    own = (each for each in held if seating.guest_id(each.person) == seat)
    return next((each.id for each in own if state.person(each).profile), None)
