"""Armies and factions that come late or leave early. A rewind takes back only a retirement."""

from typing import Literal

from pydantic import Field

from battles.rules import corrections
from campaigns.actions.base import Actor, ChangeContext, WarChange
from campaigns.actions.rewind import in_the_last_turn
from campaigns.actions.seats import DropFaction
from campaigns.journal.entries import NoteKind
from campaigns.limits import Id, Sentence, TeamSize
from campaigns.people import seating, teams
from campaigns.rules.errors import BadInput, Refusal
from campaigns.rules.events import Outcome
from campaigns.rules.war import War
from campaigns.state.pieces import ArmyRecord
from campaigns.storage.working_copy import WorkingCopy


class Enlist(WarChange):
    """Brings a late or withdrawn army in. It enters by a Return at the next bell."""

    type: Literal["enlist"] = "enlist"
    army: Id

    def change(self, war: War, context: ChangeContext) -> Outcome:
        army = context.armies.get(self.army)
        if army is None:
            raise BadInput("unknown_army", f"There is no army '{self.army}' in this campaign.")
        if army.faction not in war.factions:
            raise Refusal("faction_not_in_war", "Bring that army's faction into the war first.")
        return _enlist(war, context, army)


def _enlist(war: War, context: ChangeContext, army: ArmyRecord) -> Outcome:
    options, turn = context.options, context.counts_in
    return corrections.enlist(war, options, army.id, army.faction, turn, army.is_overlords)


class Withdraw(WarChange):
    """Takes an army out of the war. Its cards go to the team's Messenger."""

    type: Literal["withdraw"] = "withdraw"
    army: Id

    def change(self, war: War, context: ChangeContext) -> Outcome:
        return corrections.withdraw(war, self.army)


class AddFaction(WarChange):
    """One of the map's factions plays after all.

    In a war that has started, it gets the home provinces that are still neutral, and its armies
    enter by a Return.
    """

    type: Literal["add_faction"] = "add_faction"
    faction: Id
    armies: TeamSize = 3
    new_map: bool = Field(
        False, description="Before the start: if the map lacks it, draw a fair one that has it."
    )

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("deploying", "open", "closed")
        state = working.state
        redraws = self.new_map and self.faction in teams.further_factions(state, working.map.file)
        if self.faction not in working.names.factions and not redraws:
            raise BadInput("unknown_faction", f"This map has no faction '{self.faction}'.")
        if self.faction in state.scored_factions():
            raise Refusal("already_in", "That faction is already playing.")
        if self.faction not in state.factions:  # After an undo or retiring, it has its seats.
            state.factions = sorted([*state.factions, self.faction])
            seating.add_team(state, self.faction, self.armies)
        if redraws:
            drawn, same = teams.stock_map(state, working.map.file), {f: f for f in state.factions}
            teams.change_map(working, teams.move_heraldry(state, drawn, same))
            working.note(NoteKind.MAP_CHANGED, text=drawn.name)
        if state.phase == "deploying":
            working.note(NoteKind.FACTION_ADDED, faction=self.faction)
        else:
            super().apply(working, actor)

    def change(self, war: War, context: ChangeContext) -> Outcome:
        war, events = corrections.admit(war, context.board, self.faction)
        own = (army for army in context.armies.values() if army.faction == self.faction)
        for army in (each for each in own if each.number <= self.armies):
            war, enlisted = _enlist(war, context, army)
            events += enlisted
        return war, events


class RetireFaction(WarChange):
    """A faction leaves: its armies go, its land is neutral, and its score is listed apart.

    Before the start it is dropped. `add_faction` brings it back in any later turn.
    """

    type: Literal["retire_faction"] = "retire_faction"
    faction: Id
    reason: Sentence

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        if working.state.phase == "deploying":
            DropFaction(id=self.id, faction=self.faction).apply(working, actor)
            return
        with in_the_last_turn(working):
            super().apply(working, actor)
            working.note(NoteKind.REASON, text=self.reason)

    def change(self, war: War, context: ChangeContext) -> Outcome:
        return corrections.retire(war, context.rules, self.faction)
