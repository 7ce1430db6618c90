"""Tactical cards and the venue."""

from typing import Literal

from battles.games.protocol import Move, Step
from battles.games.warrior_duels import checks
from battles.games.warrior_duels.body import worded
from battles.games.warrior_duels.inputs import Cost, Requirements
from battles.games.warrior_duels.state import Duel, Go, Venue
from campaigns.limits import OptionalName

Tactic = Literal["blast", "maneuver", "supply", "venue"]


class PlayTactic(Move[Duel]):
    type: Literal["tactic"] = "tactic"
    kind: Tactic
    name: OptionalName = ""
    requires: Requirements = Requirements()
    cost: Cost = 0
    """In combat actions, on top of the tactical action."""

    def play(self, state: Duel, step: Step) -> None:
        go = checks.pay_for_card(state, step, self.cost, tactical=1)
        warrior = state.warriors[step.player]
        unmet = self.requires.unmet(warrior.points)
        step.check(not unmet, "Requirements", f"this card needs {worded(unmet)}.")
        go.reach("defence")
        named = f": {self.name}" if self.name else ""
        step.say(f"{step.name} plays a {self.kind.title()} card{named}.")
        if self.kind == "venue":
            self._change_venue(state, go, step)
        else:
            warrior.piles["discards"] += 1

    def _change_venue(self, duel: Duel, go: Go, step: Step) -> None:
        why = "a venue cannot be replaced until it has been in play for one complete turn."
        step.check(not duel.venue_is_fresh, "Venues", why)
        _discard_venue(duel, step)
        duel.venue = Venue(name=self.name, owner=step.player, go=go.number)


class RemoveVenue(Move[Duel]):
    """What a card that removes a venue does, however fresh the venue is."""

    type: Literal["remove-venue"] = "remove-venue"

    def play(self, state: Duel, step: Step) -> None:
        checks.own_go_in_time(state, step)
        step.require(state.venue, "Venues", "there is none in play.")
        step.say(f"{step.name} removes the venue with a card.")
        _discard_venue(state, step)


def _discard_venue(duel: Duel, step: Step) -> None:
    if venue := duel.venue:
        duel.warriors[venue.owner].piles["discards"] += 1
        step.say(f"{venue.name or 'The old venue'} goes to {step.names[venue.owner]}’s discards.")
        duel.venue = None
