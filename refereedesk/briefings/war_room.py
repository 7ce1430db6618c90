"""What may be known by those who see the map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TypedDict

from campaigns.dispatches import Relation
from campaigns.rules import captures, scoring, setup
from campaigns.rules.events import Event, Kind
from campaigns.rules.orders import Order
from campaigns.rules.returns import Question
from campaigns.state import Seat, Stance, State
from refereedesk.briefings import dispatches
from refereedesk.briefings.public import Briefing, common
from refereedesk.briefings.sources import Sources
from refereedesk.briefings.story import Story, latest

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
    story: Story | None
    returns: list[Question]
    """Returns that await an answer."""
    answer_by: datetime | None
    answer_seconds: float | None
    """The time left to answer, while the clock is paused."""


@dataclass(frozen=True, kw_only=True)
class OverlordBriefing(WarRoomBriefing):
    deal: dict[str, int]
    stances: dict[str, Stance]
    plan: dict[str, Order]
    plan_points: int | None
    """What the plan would gain at the bell, if no rival did anything."""
    relations: dict[str, Relation]
    written: list[dispatches.Written]
    received: list[dispatches.Received]


class MapSight(TypedDict):
    control: dict[str, str]
    positions: dict[str, str | None]
    standings: list[scoring.Standing]
    last_turn: list[Headline]
    story: Story | None


class AwaitedReturns(TypedDict):
    returns: list[Question]
    answer_by: datetime | None
    answer_seconds: float | None


def war_room(sources: Sources, seat: Seat) -> WarRoomBriefing:
    return WarRoomBriefing(
        **common(sources, seat, sees_map=True), **sight(sources), **awaited_returns(sources.state)
    )


def overlord(sources: Sources, seat: Seat) -> OverlordBriefing:
    state, faction, seen = sources.state, seat.faction or "", sight(sources)
    if state.phase == "deploying":
        seen = {**seen, "positions": _own_placements(state, faction)}
    return OverlordBriefing(
        **common(sources, seat, sees_map=True),
        **seen,
        **awaited_returns(state),
        deal=state.war.dealt_to(faction),
        stances=state.stances.get(faction, {}),
        plan=state.plan_of(faction),
        plan_points=_plan_points(sources, faction),
        relations=state.relations.get(faction, {}),
        written=dispatches.written(sources, seat),
        received=dispatches.received(sources, seat),
    )


def _plan_points(sources: Sources, faction: str) -> int | None:
    """From the map alone. Who is at a table, and so cannot order, is not the Overlord's to know."""
    state, board = sources.state, sources.map.board
    plan = {a: order for a, order in state.plan_of(faction).items() if a in state.war.armies}
    if state.blanked or not plan:
        return None
    war = captures.capture(state.war, state.settings.options, plan)[0]
    control = dict(war.control)
    if state.turn.number == state.settings.turns and not state.practice:
        for army in (war.armies[army] for army, order in plan.items() if order.moves):
            if army.province and plan[army.id].to in board.neighbours[army.province]:
                war = war.with_armies(replace(army, province=plan[army.id].to))
        control |= {p: f for p, f in captures.claim(war)[0].control.items() if f == faction}
    before, after = (
        scoring.tally(board, war.factions, each) for each in (state.war.control, control)
    )
    return after[faction].score - before[faction].score


def sight(sources: Sources) -> MapSight:
    """The map, unless a referee has hidden it."""
    if sources.state.blanked:
        return {"control": {}, "positions": {}, "standings": [], "last_turn": [], "story": None}
    return sources.shared(whole_map)


def whole_map(sources: Sources) -> MapSight:
    state, board = sources.state, sources.map.board
    started = state.phase != "deploying"
    control = state.war.control if started else setup.homelands(board, state.factions)
    stored = [score.standing for score in state.final_scores]
    return {
        "control": dict(sorted(control.items())),
        "positions": dict(sorted(state.war.positions().items())),
        "standings": stored or scoring.standings(board, state.scored_factions(), control),
        "last_turn": headlines(state.last_events, sources),
        "story": latest(sources),
    }


def awaited_returns(state: State) -> AwaitedReturns:
    questions = state.turn.questions if state.phase == "closed" else []
    return {
        "returns": questions,
        "answer_by": state.clock.deadline if questions else None,
        "answer_seconds": state.clock.paused_seconds if questions else None,
    }


def _own_placements(state: State, faction: str) -> dict[str, str | None]:
    own = (army.id for army in state.armies_of(faction))
    return {army: state.placements[army] for army in own if army in state.placements}


def headlines(events: Sequence[Event], sources: Sources) -> list[Headline]:
    rank: Mapping[Kind, int] = {kind: place for place, kind in enumerate(HEADLINES)}

    def notability(event: Event) -> tuple[bool, int, str]:
        capitol_falls = event.faction and sources.map.board.provinces[event.province or ""].capitol
        return not capitol_falls, rank[event.kind], event.army or ""

    shown = sorted((event for event in events if event.kind in HEADLINES), key=notability)
    told: dict[str, Headline] = {}
    for headline in (_headline(event, sources) for event in shown):
        told.setdefault(headline.text, headline)  # Two armies may capture one province.
    return list(told.values())


def _headline(event: Event, sources: Sources) -> Headline:
    army, names = event.army or "", sources.names
    faction = sources.state.armies[army].faction
    text = HEADLINES[event.kind].format(
        faction=names.faction(faction),
        army=names.army(army),
        other=names.army(event.other),
        province=names.province(event.province),
        to=names.province(event.to),
    )
    return Headline(event.kind, faction, army, event.to or event.province or "", text)
