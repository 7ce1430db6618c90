"""How a battle ends: a referee's result, the Storm, and the players' reports."""

from typing import ClassVar, Literal

from pydantic import Field

from battles.actions.tables import TableAction, table_facts
from battles.rules import defeats, tables
from campaigns.actions.base import ActingArmy, Actor, ChangeContext, Facts, WarChange
from campaigns.limits import MAX_ARMIES, MAX_FACTIONS, GameScore, Id, Number, Sentence, Turns
from campaigns.rules import results
from campaigns.rules.errors import Forbidden, Refusal
from campaigns.rules.events import Outcome
from campaigns.rules.war import Details, Report, War
from campaigns.state import Role, Seat, State
from campaigns.storage.working_copy import WorkingCopy

MOST_AT_A_TABLE = MAX_ARMIES * MAX_FACTIONS


class Result(WarChange):
    army: Id
    battle: Number | None = None
    scores: dict[Id, GameScore | None] = Field(
        {}, max_length=MOST_AT_A_TABLE, description="Each side's in the game, by army."
    )
    note: Sentence | None = None

    def details(self, crushing: bool = False, forfeit: bool = False) -> Details | None:
        scores = {army: score for army, score in self.scores.items() if score is not None}
        return Details(crushing, forfeit, scores, self.note).if_any()


class Defeat(Result):
    by: Id | None = None
    together_with: list[Id] = Field([], max_length=MOST_AT_A_TABLE)
    crushing: bool = Field(False, description="It is destroyed, although it could retreat.")
    forfeit: bool = Field(False, description="It would not play.")

    def result(self) -> Report:
        details = self.details(self.crushing, self.forfeit)
        return Report(self.army, self.by, tuple(self.together_with), details=details)


class Eliminate(Defeat):
    type: Literal["eliminate"] = "eliminate"
    turn: Turns | None = Field(None, description="Back-dates the fall.")

    def facts(self, state: State, actor: Actor) -> Facts:
        return table_facts(state, self.army)

    def change(self, war: War, context: ChangeContext) -> Outcome:
        battle = tables.battle_of(war, self.army, self.battle)
        return results.enter(war, battle, self.result(), context.dated(self.turn), context.rules)

    def is_backdated(self, turn: int) -> bool:
        return self.turn is not None and self.turn <= turn

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("open", "closed")
        for army in filter(None, (self.army, self.by)):
            _show_any_first_entry(working, army)
        super().apply(working, actor)


def _show_any_first_entry(working: WorkingCopy, army: str) -> None:
    """When two referees enter one result, the second is shown the first."""
    war = working.state.war
    if war.battle_of(army):
        return
    for change in reversed(working.state.turn.changes):
        if army in change.freed:
            raise Refusal(
                "already_entered",
                f"That was settled by entry {change.entry}: {change.discreet(working.names)}"
                " To correct it, undo that entry.",
            )
    if army not in war.garrisons and (fell := war.army(army).destroyed_turn) is not None:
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
        return table_facts(state, self.armies[0])

    def change(self, war: War, context: ChangeContext) -> Outcome:
        battle = tables.battle_of(war, self.armies[0], self.battle)
        return defeats.storm(war, battle, self.armies, self.heir, context.counts_in)


class Reporting(TableAction, Result):
    reporter: ActingArmy = None

    def named_army(self) -> str | None:
        return self.reporter

    def likely_army(self, state: State, own: list[str]) -> str | None:
        """One that the report names, or else one at that table. Failing both, it is refused."""
        battle = state.war.battle_of(self.army)
        at_the_table = battle.armies if battle else ()
        named = (self.army, getattr(self, "by", None), *at_the_table, *sorted(own))
        return next(army for army in named if army in own)

    def facts(self, state: State, actor: Actor) -> Facts:
        """What has been reported so far: by the reporter, and by anyone."""
        battle = state.war.battle_of(actor.army)
        reports = battle.reports if battle else {}
        return {"report": reports.get(actor.army), "reports": reports}

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state, by_a_player = working.state, actor.sender.role != "referee"
        if by_a_player and actor.army in state.garrisons and not state.garrisons_player(actor.army):
            raise Refusal("own_team", "Against your own team, a referee plays this garrison.")
        super().apply(working, actor)

    def report(self, war: War, context: ChangeContext, claim: Report) -> Outcome:
        battle = tables.battle_of(war, context.army, self.battle)
        own = [army for army in context.speaks_for if army in battle.armies]
        own = [army for army in own if war.side(army) == war.side(context.army)]
        return defeats.report(
            war, battle, context.army, claim, context.counts_in, context.rules, context.now, own
        )


class ReportResult(Reporting, Defeat):
    """A player's word that `army` has fallen to `by`. The loser's own settles it."""

    type: Literal["report"] = "report"

    def change(self, war: War, context: ChangeContext) -> Outcome:
        return self.report(war, context, self.result())

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        """X2: an army in a duel can fall only to its rival there, not to one in the queue."""
        battle = working.state.war.battle_of(actor.army)
        for duel in working.state.duels if battle and self.army in battle.armies else ():
            if duel.live and self.army in duel.armies and self.by not in duel.armies:
                rival = working.names.army(duel.armies[1 - duel.armies.index(self.army)])
                if self.by or (battle and len(battle.armies) > 2):
                    raise Refusal("in_a_duel", f"In this duel, it can only fall to {rival}.")
        super().apply(working, actor)


class Draw(Reporting):
    """Draws the battle at which `army` sits. A player's is a report, which needs every side's."""

    roles: ClassVar[tuple[Role, ...]] = ("warlord", "referee")
    type: Literal["draw"] = "draw"
    turn: Turns | None = Field(None, description="From a referee: back-dates it.")

    def actor(self, state: State, sender: Seat) -> Actor:
        if sender.role == "referee" and self.seat in (None, sender.id) and not self.reporter:
            return Actor(sender, sender)
        if self.turn:
            raise Forbidden("wrong_role", "Only a referee's own result can be back-dated.")
        return super().actor(state, sender)

    def facts(self, state: State, actor: Actor) -> Facts:
        return super().facts(state, actor) if actor.army else table_facts(state, self.army)

    def is_backdated(self, turn: int) -> bool:
        return self.turn is not None and self.turn <= turn

    def change(self, war: War, context: ChangeContext) -> Outcome:
        drawn = Report(self.army, drawn=True, details=self.details())
        if context.army:
            return self.report(war, context, drawn)
        battle = tables.battle_of(war, self.army, self.battle)
        return results.enter(war, battle, drawn, context.dated(self.turn), context.rules)

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("open", "closed")
        if not actor.army:
            _show_any_first_entry(working, self.army)
        super().apply(working, actor)


class WithdrawReport(TableAction, WarChange):
    """Takes back a player's report, while it has settled nothing."""

    type: Literal["withdraw_report"] = "withdraw_report"
    army: ActingArmy = None

    def named_army(self) -> str | None:
        return self.army

    def likely_army(self, state: State, own: list[str]) -> str | None:
        battles = (each for each in state.war.battles if self.battle in (None, each.id))
        reporters = [army for battle in battles for army in battle.reports if army in own]
        return reporters[0] if len(reporters) == 1 else super().likely_army(state, own)

    def change(self, war: War, context: ChangeContext) -> Outcome:
        battle = tables.battle_of(war, context.army, self.battle)
        return defeats.withdraw_report(war, battle, context.army, context.now)
