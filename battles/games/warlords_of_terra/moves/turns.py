"""Setting up, and the seven phases of a turn."""

from typing import ClassVar, Literal

from battles.games.protocol import Move, Step
from battles.games.warlords_of_terra.cards import MOST, Kingdom
from battles.games.warlords_of_terra.checks import check_not_cornered, require_calm
from battles.games.warlords_of_terra.damage import sweep
from battles.games.warlords_of_terra.state import PHASE_TITLES, PHASES, Phase, Terra, rival

UNEVENTFUL: tuple[Phase, ...] = ("guard", "end")
"""These hold no choice and allow no spell, so a player stops there only for a card's effect."""


def next_phase(phase: Phase) -> Phase:
    return "beginning" if phase == "end" else PHASES[PHASES.index(phase) + 1]


def next_stop(phase: Phase) -> Phase:
    following = next_phase(phase)
    return next_phase(following) if following in UNEVENTFUL else following


class Ready(Move[Terra]):
    loose: ClassVar[bool] = True

    type: Literal["ready"] = "ready"
    kingdom: Kingdom

    def play(self, state: Terra, step: Step) -> None:
        step.require(state.phase == "setup", "Set-up", "the game has begun.")
        state.sides[step.player].kingdom = self.kingdom
        step.say(f"{step.name} leads {self.kingdom}.")
        if all(side.kingdom for side in state.sides):
            state.phase = "beginning"


class Advance(Move[Terra]):
    type: Literal["advance"] = "advance"
    to: Phase

    def play(self, state: Terra, step: Step) -> None:
        _require_turn(state, step)
        step.require(state.phase != "resource", "The Resource phase", "draw your card first.")
        following = next_phase(state.phase)
        step.require(
            self.to in (following, next_stop(state.phase)),
            "Phases",
            f"{PHASE_TITLES[following]} comes next.",
        )
        while state.phase != self.to:
            _enter(state, step, next_phase(state.phase))


class Draw(Move[Terra]):
    """Ends the Resource phase with its two choices."""

    type: Literal["draw"] = "draw"
    deck: Literal["battle", "building", "none"]
    redirect: bool = False

    def play(self, state: Terra, step: Step) -> None:
        _require_turn(state, step)
        step.require(state.phase == "resource", "Phases", "you draw in the Resource phase.")
        if self.redirect:
            _redirect(state, step)
        self._draw(state, step)
        _enter(state, step, "building")

    def _draw(self, state: Terra, step: Step) -> None:
        side = state.sides[step.player]
        if self.deck == "none":
            # The building deck is not counted, so the player's word is taken for it, and logged.
            if state.turn > 1 and not side.battle_deck:
                step.say(f"{step.name} has no card left in either deck.")
            else:
                step.check(state.turn == 1, "Drawing", "you must draw 1 card.")
            return
        step.check(state.turn > 1, "Drawing", "whoever goes first draws nothing in that turn.")
        if self.deck == "battle":
            step.require(side.battle_deck, "Drawing", "your battle deck is empty.")
            side.battle_deck -= 1
            side.battle_cards += 1
        else:
            side.location_cards += 1
        step.say(f"{step.name} draws from the {self.deck} deck.")


def _require_turn(state: Terra, step: Step) -> None:
    require_calm(state, step)
    step.require(step.player == state.active, "Turns", f"it is {step.names[state.active]}’s turn.")


def _redirect(state: Terra, step: Step) -> None:
    side = state.sides[step.player]
    step.require(side.mana, "Power points", "you have no mana to give your hero.")
    side.mana -= 1
    side.power = min(MOST, side.power + 1)
    step.say(f"{step.name} turns 1 mana into a power point.")


def _enter(state: Terra, step: Step, phase: Phase) -> None:
    state.phase = phase
    state.opening = phase in ("building", "summon", "tactics")
    match phase:
        case "beginning":
            _pass_the_turn(state, step)
        case "guard":
            for troop in state.troops_of(state.active):
                troop.exhausted = False
        case "resource":
            _collect(state, step)
        case "closing":
            for troop in state.troops_of(state.active):
                check_not_cornered(state, step, troop)


def _pass_the_turn(state: Terra, step: Step) -> None:
    state.charms = [charm for charm in state.charms if charm.kind != "boost"]
    sweep(state, step)
    state.turn += 1
    state.active = rival(state.active)
    for troop in state.troops:
        troop.attacked = False
    for troop in state.troops_of(state.active):
        troop.preparing = troop.used_skill = False
        troop.steps = 0
    step.say(f"Turn {state.turn}: {step.names[state.active]}.")


def _collect(state: Terra, step: Step) -> None:
    side = state.sides[state.active]
    gold, mana = state.income(state.active)
    side.gold = min(MOST, side.gold + gold)
    side.mana = min(MOST, side.mana + mana)
    step.say(f"{step.name} collects {gold} gold and {mana} mana.")
