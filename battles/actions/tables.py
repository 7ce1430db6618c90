"""What is said and done at a table."""

from typing import Literal

from pydantic import Field

from battles.rules import defeats, tables
from campaigns.actions.base import (
    ActingArmy,
    Actor,
    ArmyAction,
    ChangeContext,
    WarChange,
)
from campaigns.limits import MAX_ARMIES, MAX_FACTIONS, Id, Number, Turns
from campaigns.rules.errors import Refusal
from campaigns.rules.events import Outcome
from campaigns.rules.war import Report, War
from campaigns.storage.working_copy import WorkingCopy

MOST_AT_A_TABLE = MAX_ARMIES * MAX_FACTIONS


class Declare(ArmyAction, WarChange):
    """A Warlord's vote in a face-off. In a fight it offers a truce, or takes the offer back."""

    type: Literal["declare"] = "declare"
    choice: tables.Choice
    battle: Number | None = None
    round: Number | None = Field(None, description="Refused if entrants have joined since.")
    army: ActingArmy = None

    def named_army(self) -> str | None:
        return self.army

    def change(self, war: War, context: ChangeContext) -> Outcome:
        battle = tables.battle_of(war, context.army, self.battle)
        if self.round not in (None, battle.round):
            raise Refusal("stale_battle", "Others have joined your table. Please choose again.")
        return tables.declare(war, battle, context.army, self.choice)


class DeclareForTable(WarChange):
    """A referee enters what a whole table has decided aloud."""

    type: Literal["declare_table"] = "declare_table"
    army: Id = Field(description="Any army at the table.")
    choice: tables.Choice
    battle: Number | None = None

    def change(self, war: War, context: ChangeContext) -> Outcome:
        return tables.decide(war, tables.battle_of(war, self.army, self.battle), self.choice)


class Eliminate(WarChange):
    type: Literal["eliminate"] = "eliminate"
    army: Id
    by: Id | None = None
    battle: Number | None = None
    together_with: list[Id] = Field([], max_length=MOST_AT_A_TABLE)
    turn: Turns | None = Field(None, description="Back-dates the fall.")

    def change(self, war: War, context: ChangeContext) -> Outcome:
        battle = tables.battle_of(war, self.army, self.battle)
        fallen = [self.army, *self.together_with]
        return defeats.eliminate(war, battle, fallen, self.by, context.dated(self.turn))

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        """When two referees enter one result, the second is shown the first."""
        working.require_phase("open", "closed")
        for army in (self.army, self.by):
            if army and working.state.war.battle_of(army) is None:
                _show_the_first_entry(working, army)
        super().apply(working, actor)


def _show_the_first_entry(working: WorkingCopy, army: str) -> None:
    for change in reversed(working.state.turn.changes):
        if army in change.freed:
            raise Refusal(
                "already_entered",
                f"That was settled by entry {change.entry}: {change.discreet(working.names)}"
                " To correct it, undo that entry.",
            )
    if (fell := working.state.war.army(army).destroyed_turn) is not None:
        raise Refusal(
            "already_entered",
            f"{working.names.army(army)} has already fallen, in turn {fell}."
            " If that is wrong, correct it or rewind.",
        )


class Storm(WarChange):
    """Destroys armies at one table. The cards that they played go to `heir`, or leave the game."""

    type: Literal["storm"] = "storm"
    armies: list[Id] = Field(min_length=1, max_length=MOST_AT_A_TABLE)
    heir: Id | None = None
    battle: Number | None = None

    def change(self, war: War, context: ChangeContext) -> Outcome:
        battle = tables.battle_of(war, self.armies[0], self.battle)
        return defeats.storm(war, battle, self.armies, self.heir, context.counts_in)


class ReportResult(ArmyAction, WarChange):
    """A Warlord's word that `army` has fallen to `by`. The loser's own settles it."""

    type: Literal["report"] = "report"
    army: Id
    by: Id | None = None
    battle: Number | None = None
    reporter: ActingArmy = None

    def named_army(self) -> str | None:
        return self.reporter

    def change(self, war: War, context: ChangeContext) -> Outcome:
        battle = tables.battle_of(war, context.army, self.battle)
        claim = Report(self.army, self.by)
        return defeats.report(war, battle, context.army, claim, context.counts_in)
