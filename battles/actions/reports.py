"""The players' reports, and what a referee makes of them."""

from dataclasses import replace
from typing import ClassVar, Literal

from pydantic import Field

from battles.actions.results import Defeat, Result, show_any_first_entry
from battles.actions.tables import TableAction, table_facts
from battles.rules import reporting, tables
from battles.rules.reporting import Speaker
from campaigns.actions.base import ActingArmy, Actor, ChangeContext, Facts, WarChange
from campaigns.actions.rewind import in_the_last_turn
from campaigns.limits import Id, Input, Number, Turns
from campaigns.rules import reports, results, settling
from campaigns.rules.errors import Forbidden, Refusal
from campaigns.rules.events import Outcome
from campaigns.rules.war import Battle, OpenReport, Report, War
from campaigns.state.document import State
from campaigns.state.people import Role, Seat
from campaigns.storage.working_copy import WorkingCopy


def _speaker(war: War, context: ChangeContext) -> Speaker:
    side = war.side(context.army)
    led = (army for army in context.speaks_for if army in (*war.armies, *war.garrisons))
    return Speaker(context.army, {context.army, *(a for a in led if war.side(a) == side)})


class OnAReport(TableAction, WarChange):
    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state, by_a_player = working.state, actor.sender.role != "referee"
        if by_a_player and actor.army in state.garrisons and not state.garrisons_player(actor.army):
            raise Refusal("own_team", "Against your own team, a referee plays this garrison.")
        super().apply(working, actor)


class Reporting(OnAReport, Result):
    reporter: ActingArmy = None

    def named_army(self) -> str | None:
        return self.reporter

    def likely_army(self, state: State, own: list[str]) -> str | None:
        return _one_at_the_table(state, own, self.army, self.said().by)

    def facts(self, state: State, actor: Actor) -> Facts:
        """What has been reported so far: by the reporter, and by anyone."""
        battle = state.war.battle_of(actor.army)
        latest = reports.latest_by_reporter(battle) if battle else {}
        return {"report": latest.get(actor.army), "reports": latest}

    def said(self) -> Report:
        raise NotImplementedError

    def answers_a_report(self, state: State, actor: Actor) -> bool:
        battle, bell = state.war.battle_of(actor.army), state.turn.closed_at
        if battle is None or bell is None:
            return False
        says = self.said()
        if not (says.drawn or says.by):  # The victor may be left out where there is only one.
            says = replace(says, by=next(iter(state.war.foes(actor.army, battle.armies)), None))
        return reporting.answers_a_report(state.war, battle, OpenReport(actor.army, says, bell))

    def change(self, war: War, context: ChangeContext) -> Outcome:
        battle, speaker = tables.battle_of(war, context.army, self.battle), _speaker(war, context)
        return reporting.report(
            war, battle, speaker, self.said(), context.counts_in, context.rules, context.now
        )


class ReportResult(Reporting, Defeat):
    """A player's word that `army` has fallen to `by`. The loser's own settles it."""

    type: Literal["report"] = "report"

    def said(self) -> Report:
        return self.result()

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

    def said(self) -> Report:
        return Report(self.army, drawn=True, details=self.details())

    def change(self, war: War, context: ChangeContext) -> Outcome:
        if context.army:
            return super().change(war, context)
        battle = tables.battle_of(war, self.army, self.battle)
        return results.enter(war, battle, self.said(), context.dated(self.turn), context.rules)

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("open", "closed")
        if not actor.army:
            show_any_first_entry(working, self.army)
        super().apply(working, actor)


class WithdrawReport(OnAReport):
    """Takes back a player's report, unless it has carried its battle over a bell."""

    type: Literal["withdraw_report"] = "withdraw_report"
    army: ActingArmy = None
    about: Id | None = Field(None, description="Its loser. Left out, all of the army's reports go.")

    def named_army(self) -> str | None:
        return self.army

    def likely_army(self, state: State, own: list[str]) -> str | None:
        battles = (each for each in state.war.battles if self.battle in (None, each.id))
        reporters = {r.reporter for b in battles for r in b.open_reports if r.reporter in own}
        return reporters.pop() if len(reporters) == 1 else super().likely_army(state, own)

    def change(self, war: War, context: ChangeContext) -> Outcome:
        battle = tables.battle_of(war, context.army, self.battle)
        return reporting.withdraw(war, battle, context.army, self.about, context.by_referee)


class NamedReport(Input):
    reporter: Id
    about: Id = Field(description="An army that it says lost, or for a draw, the reporter.")
    battle: Number | None = None

    def find(self, war: War) -> tuple[Battle, OpenReport]:
        battle = tables.battle_of(war, self.about, self.battle)
        return battle, reporting.find(battle, self.reporter, self.about)

    def as_seen(self, state: State) -> Facts:
        battle = state.war.battle_of(self.about)
        found = (r for r in battle.open_reports if r.reporter == self.reporter) if battle else ()
        return {"says": next((each.says for each in found if self.about in each.about), None)}


class DisputeReport(NamedReport, OnAReport):
    """A player's word that another's report is wrong. It then waits for a referee."""

    type: Literal["dispute_report"] = "dispute_report"
    army: ActingArmy = None

    def named_army(self) -> str | None:
        return self.army

    def likely_army(self, state: State, own: list[str]) -> str | None:
        return _one_at_the_table(state, own, self.about)

    def facts(self, state: State, actor: Actor) -> Facts:
        at_the_table = state.war.battle_of(actor.army) is state.war.battle_of(self.about)
        return self.as_seen(state) if at_the_table else {"says": None}

    def answers_a_report(self, state: State, actor: Actor) -> bool:
        return True

    def change(self, war: War, context: ChangeContext) -> Outcome:
        battle = tables.battle_of(war, context.army, self.battle)
        disputed = reporting.find(battle, self.reporter, self.about)
        return reporting.dispute(war, battle, _speaker(war, context), disputed)


class Verdict(NamedReport, WarChange):
    """A referee's. It can be given until the results are released."""

    def facts(self, state: State, actor: Actor) -> Facts:
        return self.as_seen(state)

    def apply_as_seen(self, working: WorkingCopy, actor: Actor) -> None:
        with in_the_last_turn(working):
            super().apply_as_seen(working, actor)


class CountReport(Verdict):
    """Makes an open report the result, as it stands."""

    type: Literal["count_report"] = "count_report"

    def change(self, war: War, context: ChangeContext) -> Outcome:
        battle, report = self.find(war)
        if reports.would_cut_another_short(war, battle, report):
            raise Refusal(
                "other_reports", "That would end the battle. Settle its other reports first."
            )
        counted = replace(report, admitted=True)  # A referee's word makes it crushing too (D3).
        return settling.enter(war, battle, counted, context.counts_in, context.rules)


class OverruleReport(Verdict):
    """Sets an open report aside. Its battle goes on."""

    type: Literal["overrule_report"] = "overrule_report"

    def change(self, war: War, context: ChangeContext) -> Outcome:
        battle, report = self.find(war)
        return reporting.without(war, battle, [report]), []


def _one_at_the_table(state: State, own: list[str], army: str, victor: str | None = None) -> str:
    """One that a report names, or else one at that table. Failing both, the action is refused."""
    battle = state.war.battle_of(army)
    named = (army, victor, *(battle.armies if battle else ()), *sorted(own))
    return next(each for each in named if each in own)
