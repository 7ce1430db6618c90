"""The map as a seat sees it now: whole, through fog, or not at all (V1 to V3)."""

from dataclasses import dataclass, replace
from typing import TypeVar

from campaigns.rules import fog, scoring, setup
from campaigns.rules.war import War
from campaigns.state.people import Seat
from refereedesk.briefings import scores, seen_events, story
from refereedesk.briefings.audience import (
    awaits_the_ceremony,
    eyes_of,
    hears_of_open_pacts,
    knows_all,
    sees_the_map,
)
from refereedesk.briefings.headlines import Headline, headlines
from refereedesk.briefings.scores import ScoreItem
from refereedesk.briefings.sources import Part, Sources
from refereedesk.briefings.story import Story


@dataclass(frozen=True)
class MapSight(Part):
    control: dict[str, str]
    positions: dict[str, str | None]
    """Null for a destroyed army. One that stands in the fog has no key."""
    guarded: dict[str, str]
    """Where each living garrison stands."""
    fortified: list[str]
    fog: list[str]
    """The provinces in which this seat sees no army."""
    standings: list[scoring.Standing]
    retired: dict[str, int]
    score_lines: dict[str, list[ScoreItem]]
    last_turn: list[Headline]
    story: Story | None


Seen = TypeVar("Seen", bound=MapSight)
NO_MAP = MapSight({}, {}, {}, [], [], [], {}, {}, [], None)


def sight(sources: Sources, seat: Seat) -> MapSight:
    if not sees_the_map(sources.state, seat):
        return NO_MAP
    state = sources.state
    seen = sources.shared(map_sight, eyes_of(state, seat), hears_of_open_pacts(state, seat))
    if awaits_the_ceremony(seat):
        return without_scores(seen)
    if state.phase == "deploying" and (seat.role == "overlord" or knows_all(state, seat)):
        own = (army for army in state.armies.values() if seat.faction in (None, army.faction))
        placed = (army.id for army in own if army.id in state.placements)
        return replace(seen, positions={army: state.placements[army] for army in placed})
    return seen


def without_scores(seen: Seen) -> Seen:
    told = seen.story and replace(seen.story, gains={})
    return replace(seen, standings=[], score_lines={}, story=told)


def map_sight(sources: Sources, eyes: str | None = None, pacts: bool = False) -> MapSight:
    state, board, war = sources.state, sources.map.board, present_war(sources)
    counted = state.final_scores or scoring.scores(
        board, war.factions, war.control, False, state.settings.options, war.earned
    )
    seen, hidden = through(sources, war, eyes)
    return MapSight(
        control=dict(sorted(war.control.items())),
        positions=dict(sorted(seen.positions().items())),
        guarded=war.guarded(),
        fortified=list(war.fortified),
        fog=hidden if war.armies else [],
        standings=[score.standing for score in counted],
        retired=dict(war.retired),
        score_lines=scores.lines_for(counted, sources.names, eyes),
        last_turn=headlines(seen_events.last_events(sources, eyes), sources),
        story=story.latest(sources, eyes, pacts),
    )


def present_war(sources: Sources) -> War:
    """Before the start, the homelands and the garrisons."""
    state = sources.state
    if state.phase != "deploying":
        return replace(state.war, factions=tuple(state.scored_factions()))
    return War(
        factions=tuple(state.factions),
        control=setup.homelands(sources.map.board, state.factions),
        garrisons={each.id: each.at_the_start() for each in state.garrisons.values()},
    )


def through(sources: Sources, war: War, eyes: str | None) -> tuple[War, list[str]]:
    """The war as those eyes see it, and the provinces that are in the fog."""
    if eyes is None:
        return war, []
    watched = fog.watched(war, sources.map.board, eyes)
    return fog.as_seen(war, watched, eyes), sorted(sources.map.board.provinces.keys() - watched)
