"""Making teams, and changing the map before the start; and the factions' heraldry, at any time."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from campaigns.actions.base import Action, Actor, SeatingAction, SlowAction
from campaigns.documents import Unreadable
from campaigns.journal.entries import NoteKind
from campaigns.limits import MAX_FACTIONS, MAX_PEOPLE, Id, Input, Number
from campaigns.maps.own_factions import FactionChange, differences, with_own_heraldry
from campaigns.maps.reading import bundled_map, read_map
from campaigns.maps.schema import MapFile
from campaigns.people import drafting, teams
from campaigns.rules.errors import BadInput, Refusal
from campaigns.state.document import State
from campaigns.storage import campaign_maps
from campaigns.storage.working_copy import WorkingCopy
from campaigns.teams import remarks
from campaigns.teams.crowd import Place


class Placing(Input):
    person: Number
    faction: Id
    role: Literal["overlord", "messenger", "warlord"]


class MakeTeams(SeatingAction, SlowAction):
    """Seats everyone who is present. Its receipt's `notes` say what could not be satisfied."""

    type: Literal["make_teams"] = "make_teams"
    factions: Annotated[Number, Field(ge=2, le=MAX_FACTIONS)] | None = None
    places: list[Placing] | None = Field(
        None,
        max_length=2 * MAX_PEOPLE,
        description="A referee's own teams, in place of the desk's.",
    )

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("deploying")
        if working.state.draft:
            raise drafting.under_way()
        state, crowd = working.state, teams.crowd(working.state)
        places, map_file = self.prepare(state, working.map.file)
        teams.make(working, places, map_file)
        working.entry.reply["notes"] = [
            *remarks.warnings(crowd, places, working.names, teams.pattern(state)),
            *remarks.compromises(crowd, places, working.names, teams.pattern(state)),
        ]

    def prepare(self, state: State, map_file: MapFile) -> tuple[Sequence[Place], MapFile]:
        if self.places is None:
            places = teams.propose(state, map_file, self.factions)
        else:
            places = [Place(each.person, each.faction, each.role) for each in self.places]
            _check(state, map_file, places)
        return places, teams.map_for(state, map_file, places)


def _check(state: State, map_file: MapFile, places: Sequence[Place]) -> None:
    names, people = teams.all_names(state, map_file), [place.person for place in places]
    if unknown := {place.faction for place in places} - names.factions.keys():
        raise BadInput("unknown_faction", f"This map has no faction '{min(unknown)}'.")
    if len(set(people)) < len(people):
        raise BadInput("repeated_person", "Someone has two places.")
    if set(people) - {s.person for s in state.seats.values() if s.faction or s.is_guest}:
        raise Refusal("unknown_person", "Someone in these teams has left. Make the teams again.")
    for fault in remarks.faults(places, names, teams.pattern(state)):
        raise BadInput("bad_teams", fault)


class SetMap(SlowAction):
    """The teams stay as they are. One whose faction the new map lacks takes one that it has."""

    type: Literal["set_map"] = "set_map"
    map: Id | dict[str, Any] | None = Field(
        description="A bundled map, the digest of a stored one, or a whole one. With null the desk"
        " makes a fair one, and again whenever the teams change, unless the event has its own"
        " heraldry."
    )

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("deploying")
        state = working.state
        map_file, before = self.prepare(state, working.map.file), teams.places(state)
        if len(map_file.factions) < len(state.factions):
            raise Refusal(
                "too_many_factions",
                f"{map_file.name} has room for {len(map_file.factions)} factions, and"
                f" {len(state.factions)} are playing. Make fewer teams first.",
            )
        becomes = teams.factions_on(map_file, state.factions)
        teams.change_map(working, teams.move_heraldry(state, map_file, becomes))
        state.fit_map = self.map is None and not state.heraldry
        if (places := [replace(p, faction=becomes[p.faction]) for p in before]) != before:
            teams.seat(state, places, min(len(state.warlords(each)) for each in state.factions))
        working.note(NoteKind.MAP_CHANGED, text=map_file.name)

    def prepare(self, state: State, map_file: MapFile) -> MapFile:
        if self.map is None:
            return teams.stock_map(state, map_file)
        if isinstance(self.map, dict):
            return read_map(self.map)
        if not re.fullmatch("[0-9a-f]{64}", self.map):
            return bundled_map(self.map)
        try:
            return campaign_maps.load(self.map).file
        except Unreadable:
            raise BadInput("unknown_map", "No stored map has that digest.") from None


class SetHeraldry(Action):
    """The event's own names, colours and emblems, which then outlast any change of map."""

    type: Literal["set_heraldry"] = "set_heraldry"
    heraldry: dict[Id, FactionChange] = Field(max_length=MAX_FACTIONS, description="By faction.")

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state, changes = working.state, differences(working.map.file, self.heraldry)
        for faction, change in changes.items():
            own = state.heraldry.get(faction, change)
            state.heraldry[faction] = own.model_copy(update=change.model_dump(exclude_none=True))
        if changes:
            digest = campaign_maps.keep(with_own_heraldry(working.map.file, changes))
            working.map, state.fit_map = campaign_maps.load(digest), False
        working.note(NoteKind.HERALDRY_SET)
