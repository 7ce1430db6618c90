"""What is said and done at a table."""

from typing import Literal

from pydantic import Field

from battles.rules import defeats, tables
from campaigns.actions.base import (
    ActingArmy,
    Actor,
    ArmyAction,
    ChangeContext,
    Facts,
    WarChange,
)
from campaigns.limits import MAX_ARMIES, MAX_FACTIONS, Id, Number, Turns
from campaigns.rules.errors import Refusal
from campaigns.rules.events import Outcome
from campaigns.rules.war import Report, War
from campaigns.state import State
from campaigns.storage.working_copy import WorkingCopy

MOST_AT_A_TABLE = MAX_ARMIES * MAX_FACTIONS


def _table_facts(state: State, army: str) -> Facts:
    battle = state.war.battle_of(army)
    return {"state": battle and battle.state, "armies": battle and battle.armies}


class Declare(ArmyAction, WarChange):
    """A Warlord's vote in a face-off. In a fight it offers a truce, or takes the offer back."""

    type: Literal["declare"] = "declare"
    choice: tables.Choice
    battle: Number | None = None
    round: Number | None = Field(None, description="Refused if entrants have joined since.")
    army: ActingArmy = None

    def facts(self, state: State, actor: Actor) -> Facts:
        battle = state.war.battle_of(actor.army)
        offered = battle and actor.army in battle.for_truce
        return {"state": battle and battle.state, "offered_truce": offered}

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

    def facts(self, state: State, actor: Actor) -> Facts:
        return _table_facts(state, self.army)

    def change(self, war: War, context: ChangeContext) -> Outcome:
        return tables.decide(war, tables.battle_of(war, self.army, self.battle), self.choice)


class Eliminate(WarChange):
    type: Literal["eliminate"] = "eliminate"
    army: Id
    by: Id | None = None
    battle: Number | None = None
    together_with: list[Id] = Field([], max_length=MOST_AT_A_TABLE)
    turn: Turns | None = Field(None, description="Back-dates the fall.")

    def facts(self, state: State, actor: Actor) -> Facts:
        return _table_facts(state, self.army)

    def change(self, war: War, context: ChangeContext) -> Outcome:
        battle = tables.battle_of(war, self.army, self.battle)
        fallen = [self.army, *self.together_with]
        return defeats.eliminate(war, battle, fallen, self.by, context.dated(self.turn))

    def is_backdated(self, turn: int) -> bool:
        return self.turn is not None and self.turn <= turn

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

    def facts(self, state: State, actor: Actor) -> Facts:
        return _table_facts(state, self.armies[0])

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

    def facts(self, state: State, actor: Actor) -> Facts:
        """The reporter's own report so far."""
        battle = state.war.battle_of(actor.army)
        return {"report": battle and battle.reports.get(actor.army)}

    def named_army(self) -> str | None:
        return self.reporter

    def change(self, war: War, context: ChangeContext) -> Outcome:
        battle = tables.battle_of(war, context.army, self.battle)
        claim = Report(self.army, self.by)
        return defeats.report(war, battle, context.army, claim, context.counts_in)

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        """X2: an army in a duel can fall only to its rival there, not to one in the queue."""
        for duel in working.state.duels:
            if duel.live and self.army in duel.armies and self.by not in duel.armies:
                rival = working.names.army(duel.armies[1 - duel.armies.index(self.army)])
                battle = working.state.war.battle_of(self.army)
                if self.by or (battle and len(battle.armies) > 2):
                    raise Refusal("in_a_duel", f"In this duel, it can only fall to {rival}.")
        super().apply(working, actor)


class WithdrawReport(ArmyAction, WarChange):
    """Takes back a Warlord's report, while it has settled nothing."""

    type: Literal["withdraw_report"] = "withdraw_report"
    battle: Number | None = None
    army: ActingArmy = None

    def named_army(self) -> str | None:
        return self.army

    def change(self, war: War, context: ChangeContext) -> Outcome:
        battle = tables.battle_of(war, context.army, self.battle)
        return defeats.withdraw_report(war, battle, context.army)
