"""What may be known by those who see the map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from campaigns.rules import scoring, setup
from campaigns.rules.events import Event, Kind
from campaigns.rules.narration import Names
from campaigns.rules.returns import Question
from campaigns.rules.war import War
from campaigns.state import Stance, State
from campaigns.storage.campaign_maps import CampaignMap
from refereedesk.briefings.public import Briefing

# What the map shows anyway, most notable first. Failed orders and dice are the referee's.
HEADLINES: dict[Kind, str] = {
    Kind.CAPTURED: "{faction} take {province}",
    Kind.CLAIMED: "{faction} claim {province}",
    Kind.RETURNED: "{army} returns in {province}",
    Kind.SWAP_WON: "{army} stops {other} in {to}",
    Kind.MOVED: "{army} marches to {to}",
}


@dataclass(frozen=True)
class Headline:
    kind: Kind
    faction: str
    army: str
    province: str
    text: str


@dataclass(frozen=True, kw_only=True)
class WarRoomBriefing(Briefing):
    control: dict[str, str]
    positions: dict[str, str | None]
    standings: list[scoring.Standing]
    last_turn: list[Headline]
    returns: list[Question]
    """Returns that await an answer."""
    answer_by: datetime | None
    answer_seconds: float | None
    """The time left to answer, while the clock is paused."""


@dataclass(frozen=True, kw_only=True)
class OverlordBriefing(WarRoomBriefing):
    deal: dict[str, int]
    stances: dict[str, Stance]


def sight(state: State, campaign_map: CampaignMap) -> dict[str, Any]:
    started = state.phase != "deploying"
    control = (
        dict(state.war.control) if started else setup.homelands(campaign_map.board, state.factions)
    )
    return {
        "control": dict(sorted(control.items())),
        "positions": dict(sorted(state.war.positions().items())),
        "standings": scoring.standings(campaign_map.board, state.factions, control),
        "last_turn": headlines(state.last_events, campaign_map),
    }


def blindfold() -> dict[str, Any]:
    return {"control": {}, "positions": {}, "standings": [], "last_turn": []}


def awaited_returns(state: State) -> dict[str, Any]:
    questions = state.turn.questions if state.phase == "closed" else []
    return {
        "returns": questions,
        "answer_by": state.clock.deadline if questions else None,
        "answer_seconds": state.clock.paused_seconds if questions else None,
    }


def own_placements(state: State, faction: str) -> dict[str, str | None]:
    team = (seat.id for seat in state.warlords(faction))
    return {army: state.placements[army] for army in team if army in state.placements}


def own_deal(war: War, faction: str) -> dict[str, int]:
    team = sorted(army.id for army in war.armies.values() if army.faction == faction)
    return {army: war.deals.get(army, 0) for army in team}


def headlines(events: Sequence[Event], campaign_map: CampaignMap) -> list[Headline]:
    rank: Mapping[Kind, int] = {kind: place for place, kind in enumerate(HEADLINES)}

    def notability(event: Event) -> tuple[bool, int, str]:
        capitol_falls = event.faction and campaign_map.board.provinces[event.province or ""].capitol
        return not capitol_falls, rank[event.kind], event.army or ""

    shown = sorted((event for event in events if event.kind in HEADLINES), key=notability)
    return [_headline(event, campaign_map.names) for event in shown]


def _headline(event: Event, names: Names) -> Headline:
    army = event.army or ""
    faction = army.rpartition("-")[0]
    text = HEADLINES[event.kind].format(
        faction=names.faction(faction),
        army=names.army(army),
        other=names.army(event.other),
        province=names.province(event.province),
        to=names.province(event.to),
    )
    return Headline(event.kind, faction, army, event.to or event.province or "", text)
