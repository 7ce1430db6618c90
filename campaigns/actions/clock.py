"""The referee's hand on the clock."""

from typing import Literal

from campaigns import turns
from campaigns.actions.base import Action, Actor
from campaigns.limits import MAX_TURN_SECONDS, Number, Seconds
from campaigns.rules.errors import Refusal
from campaigns.scene import Scene


class Pause(Action):
    """Stops the clock. With `blank`, no screen shows the map until it resumes."""

    type: Literal["pause"] = "pause"
    blank: bool = False

    def apply(self, scene: Scene, actor: Actor) -> None:
        scene.require_phase("open", "closed")
        scene.state.clock = scene.state.clock.pause(scene.now)
        scene.state.blanked |= self.blank
        scene.log(f"The clock is paused{', and the map is hidden' if self.blank else ''}.")


class Resume(Action):
    type: Literal["resume"] = "resume"

    def apply(self, scene: Scene, actor: Actor) -> None:
        scene.require_phase("open", "closed")
        scene.state.clock = scene.state.clock.resume(scene.present())
        scene.state.blanked = scene.state.outage = False
        scene.log("The clock runs again.")


class Extend(Action):
    type: Literal["extend"] = "extend"
    turn: Number
    seconds: Seconds

    def apply(self, scene: Scene, actor: Actor) -> None:
        scene.require_turn(self.turn, "open")
        clock = scene.state.clock.extend(self.seconds)
        if (clock.left(scene.now) or 0) > MAX_TURN_SECONDS:
            raise Refusal("turn_too_long", "The clock cannot show more than 14 days.")
        scene.state.clock = clock
        scene.log(f"{self.seconds} seconds are added to turn {self.turn}.")


class EndTurn(Action):
    """Rings the bell now."""

    type: Literal["end_turn"] = "end_turn"
    turn: Number

    def apply(self, scene: Scene, actor: Actor) -> None:
        scene.require_turn(self.turn, "closed" if scene.rang else "open")
        scene.log("A referee rings the bell.")
        if not scene.rang:
            turns.close(scene, scene.present())
