"""Taking back one change of this turn."""

from typing import Literal

from pydantic import Field

from campaigns.actions.base import Action, Actor, Facts, WarChange, action_types
from campaigns.actions.reapplying import adopt, reapply
from campaigns.limits import ActionId, Id
from campaigns.models import Entry
from campaigns.rules.errors import Refusal
from campaigns.state.document import State
from campaigns.state.turn import Change
from campaigns.storage.working_copy import WorkingCopy


class Undo(Action):
    """Strikes one change to the war in this turn, and applies the others again."""

    type: Literal["undo"] = "undo"
    action: ActionId
    seat: Id | None = Field(None, description="The seat that sent it; by default one's own.")
    with_dependents: bool = Field(False, description="Also strike what depends on it.")

    def facts(self, state: State, actor: Actor) -> Facts:
        return {"changes": sorted(change.entry for change in state.turn.changes)}

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("open", "closed")
        state = working.state
        target = self._target(state, self.seat or actor.sender.id)
        result = reapply(state, working.map.board, without=target.entry)
        if result.dependents and not self.with_dependents:
            which = " ".join(
                f"#{each.entry} ({each.body['id']}): {each.summary(working.names)}"
                for each in result.dependents
            )
            raise Refusal("has_dependents", f"Later entries depend on it. Undo them first. {which}")
        adopt(working, result, [target, *result.dependents])

    def _target(self, state: State, sender: str) -> Change:
        held = state.held_with(state.seats[sender]) if sender in state.seats else ()
        senders = {sender, *(seat.id for seat in held)}
        for change in state.turn.changes:
            if change.sender in senders and change.body["id"] == self.action:
                return change
        sent = Entry.objects.filter(campaign=state.id, sender=sender, action_id=self.action)
        for entry in sent.filter(timeline=state.timeline, turn=state.turn.number):
            if issubclass(action_types().get(entry.kind, Action), WarChange):
                raise Refusal("cannot_undo", "That is undone already, perhaps by another referee.")
        if sent.exists():
            raise Refusal(
                "cannot_undo",
                "Only a change to the war in this turn can be undone."
                " Correct it, or rewind to its turn.",
            )
        raise Refusal("unknown_action", f"'{sender}' has sent no action '{self.action}'.")
