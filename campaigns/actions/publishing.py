"""What a closed turn may wait for: cards, real dice, Overlords' answers and a review."""

from typing import Literal

from pydantic import Field

from campaigns.actions.base import Action, Actor, PlayerAction
from campaigns.limits import D20, Id, Number
from campaigns.rules.errors import Forbidden, Refusal
from campaigns.storage.working_copy import WorkingCopy


class Hold(Action):
    """Has this turn wait after its bell until all cards are in, although no seat is on paper."""

    type: Literal["hold"] = "hold"
    turn: Number
    on: bool = True

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_turn(self.turn, "open")
        working.state.turn.hold = self.on
        working.log(f"Turn {self.turn} will {'' if self.on else 'not '}be held for cards.")


class CardsIn(Action):
    type: Literal["cards_in"] = "cards_in"
    turn: Number

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_turn(self.turn, "closed")
        working.state.turn.cards_in = True
        working.log("All cards are in.")


class Roll(Action):
    """Real d20s. Each list is all of an army's rolls in this turn; an empty one clears them."""

    type: Literal["roll"] = "roll"
    turn: Number
    rolls: dict[Id, list[D20]] = Field(min_length=1)

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_turn(self.turn, "open", "closed")
        for army, rolls in self.rolls.items():
            working.state.turn.rolls[working.state.war.army(army).id] = rolls
            thrown = ", then ".join(map(str, rolls)) or "nothing yet"
            working.log(f"{working.names.army(army)} rolled {thrown}.", "M2", [army])


class Publish(Action):
    """Publishes a turn that waits for review, or tries again after an error."""

    type: Literal["publish"] = "publish"
    turn: Number

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_turn(self.turn, "closed")
        turn = working.state.turn
        if turn.waiting not in ("review", "fault"):
            raise Refusal("still_waiting", f"The turn is still waiting for {turn.waiting}.")
        turn.approved |= turn.waiting == "review"
        turn.waiting = None
        working.log("A referee asks for the turn to be published.")


class AnswerReturn(PlayerAction):
    roles = ("overlord",)
    type: Literal["answer_return"] = "answer_return"
    turn: Number
    army: Id
    allow: bool

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_turn(self.turn, "closed")
        turn = working.state.turn
        working.state.war.army(self.army)
        asked = next((q.faction for q in turn.questions if q.army == self.army), None)
        if asked is None:
            raise Refusal("not_asked", "That Return is not waiting for an answer.")
        if asked != actor.faction:
            raise Forbidden(
                "not_your_capitol", "Only the Overlord who holds that Capitol has a say."
            )
        turn.answers.setdefault(actor.faction, {})[self.army] = self.allow
        verb = "allows" if self.allow else "refuses"
        army = working.names.army(self.army)
        working.log(f"{working.title(actor.seat)} {verb} the Return of {army}.", "R3", [self.army])


class SetStance(PlayerAction):
    """A standing answer to one faction's Returns, for whenever this Overlord holds its Capitol."""

    roles = ("overlord",)
    type: Literal["set_stance"] = "set_stance"
    faction: Id
    stance: Literal["ask", "allow", "refuse"]

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.state.require_faction(self.faction)
        stances = working.state.stances.setdefault(actor.faction, {})
        if self.stance == "ask":
            stances.pop(self.faction, None)
        else:
            stances[self.faction] = self.stance
        whose = working.names.faction(self.faction)
        working.log(f"{working.title(actor.seat)}, on Returns of {whose}: {self.stance}.", "R4")
