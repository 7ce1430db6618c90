"""A referee's corrections, which mend the war from now on."""

from typing import Literal

from pydantic import Field

from battles.rules import cards, corrections, tables
from campaigns.actions.base import Actor, ChangeContext, Facts, WarChange
from campaigns.journal.entries import NoteKind
from campaigns.limits import Cards, Id, Sentence, Turns
from campaigns.rules.errors import BadInput
from campaigns.rules.events import Outcome
from campaigns.rules.orders import require_province
from campaigns.rules.war import War
from campaigns.state.document import State
from campaigns.storage.working_copy import WorkingCopy


class Correction(WarChange):
    """The reason is journalled. Both rooms are told only that there was a correction."""

    reason: Sentence

    def facts(self, state: State, actor: Actor) -> Facts:
        return {"changes": sorted(change.entry for change in state.turn.changes)}

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        super().apply(working, actor)
        first = working.state.turn.changes[-1].events[0]
        working.note(NoteKind.REASON, text=self.reason, armies=[first.army] if first.army else [])
        working.state.corrected_at = working.now


class SetPosition(Correction):
    """Puts an army or a garrison in a province, alive. It joins any battle there."""

    type: Literal["set_position"] = "set_position"
    army: Id
    province: Id
    face_off: bool = Field(True, description="Open a face-off with any rivals there.")

    def change(self, war: War, context: ChangeContext) -> Outcome:
        require_province(context.board, self.province)
        where = self.army, self.province, self.face_off
        return corrections.put(war, *where, context.now, context.rules, context.turn)


class SetDestroyed(Correction):
    """Destroys an army or a garrison, or changes the turn in which an army fell."""

    type: Literal["set_destroyed"] = "set_destroyed"
    army: Id
    turn: Turns | None = None

    def change(self, war: War, context: ChangeContext) -> Outcome:
        return corrections.destroy(war, self.army, context.dated(self.turn))


class SetControl(Correction):
    type: Literal["set_control"] = "set_control"
    province: Id
    faction: Id | None = None

    def change(self, war: War, context: ChangeContext) -> Outcome:
        require_province(context.board, self.province)
        if self.faction not in (None, *war.factions):
            raise BadInput("unknown_faction", f"There is no faction '{self.faction}' in this war.")
        return corrections.set_control(war, self.province, self.faction)


class SetFort(Correction):
    """Builds a fort in a province that a faction holds, or takes one away."""

    type: Literal["set_fort"] = "set_fort"
    province: Id
    on: bool = True

    def change(self, war: War, context: ChangeContext) -> Outcome:
        require_province(context.board, self.province)
        return corrections.set_fort(war, self.province, self.on)


class SetCards(Correction):
    """Sets how many resource cards an army or a Messenger has in hand."""

    type: Literal["set_cards"] = "set_cards"
    seat: Id = Field(description="An army, or a Messenger's seat.")
    carried: bool = Field(False, description="For an Overlord who both leads an army and carries.")
    count: Cards

    def change(self, war: War, context: ChangeContext) -> Outcome:
        context.options.require_resource_cards()
        seat = context.seats.get(self.seat)
        carrier = "messenger" if context.options.messengers else "overlord"
        if (
            seat
            and seat.role == carrier
            and seat.faction
            and (self.carried or seat.id not in war.armies)
        ):
            return corrections.set_carried(war, seat.faction, self.count)
        return corrections.set_cards(war, self.seat, self.count)


class SetStake(Correction):
    """Sets how many resource cards an army has played in its fight."""

    type: Literal["set_stake"] = "set_stake"
    army: Id
    count: Cards

    def change(self, war: War, context: ChangeContext) -> Outcome:
        context.options.require_resource_cards()
        return cards.restake(war, tables.battle_of(war, self.army), self.army, self.count)
