"""Whose move it is, when a card may be played, and paying for it."""

from typing import Literal

from battles.games.protocol import Illegal, Step
from battles.games.warlords_of_terra import board
from battles.games.warlords_of_terra.cards import Cost
from battles.games.warlords_of_terra.state import PHASE_TITLES, Phase, Terra, Troop

SPELL_PHASES: tuple[Phase, ...] = ("building", "summon", "tactics", "closing")


def require_begun(state: Terra, step: Step) -> None:
    step.require(state.phase != "setup", "Set-up", "both players must be ready first.")


def require_calm(state: Terra, step: Step) -> None:
    """Playing on closes the chance to answer the last troop, location or item."""
    require_begun(state, step)
    if state.asked:
        rule = "Combat" if state.combat else "The spell chain" if state.chain else "Sudden spells"
        names = " and ".join(step.names[player] for player in state.asked)
        raise Illegal(rule, f"{names} must respond or pass first.")
    state.chain.clear()


def begin_action(state: Terra, step: Step, phase: Phase, doing: str) -> None:
    """For what a player does in one phase of their own turn."""
    require_calm(state, step)
    step.check(step.player == state.active, "Turns", f"it is {step.names[state.active]}’s turn.")
    step.check(state.phase == phase, "Phases", f"{doing} in the {PHASE_TITLES[phase]} phase.")
    state.opening = False


def is_sudden_moment(state: Terra) -> bool:
    if state.phase not in SPELL_PHASES or state.resolving:
        return False
    return bool(state.opening or state.phase == "closing" or state.chain or state.combat)


def check_sudden_moment(state: Terra, step: Step, rule: str) -> None:
    require_begun(state, step)
    step.check(
        is_sudden_moment(state),
        rule,
        "wait for the start of Building, Summon or Tactics, the end of Tactics, "
        "a combat, or a card to answer.",
    )


def pay(state: Terra, step: Step, cost: Cost, power: int = 0) -> None:
    side = state.sides[step.player]
    for purse, price in (("gold", cost.gold), ("mana", cost.mana), ("power", power)):
        held = getattr(side, purse)
        step.check(held >= price, "Costs", f"that takes {price} {purse}, and you have {held}.")
        setattr(side, purse, max(0, held - price))


def play_from_hand(
    state: Terra, step: Step, cost: Cost, pile: Literal["battle_cards", "location_cards"]
) -> None:
    side = state.sides[step.player]
    held = getattr(side, pile)
    step.check(held, "Your hand", f"you hold no {pile.replace('_', ' ')}.")
    setattr(side, pile, max(0, held - 1))
    pay(state, step, cost)


def find_troop(state: Terra, ref: int) -> Troop:
    troop = state.troop(ref)
    if troop is None:
        raise Illegal("Troops", "that troop is not on the battlefield.")
    return troop


def own_troop(state: Terra, step: Step, ref: int) -> Troop:
    troop = find_troop(state, ref)
    step.require(troop.owner == step.player, "Troops", f"{troop.card.name} is not yours.")
    return troop


def check_free_to_exhaust(state: Terra, step: Step, troop: Troop) -> None:
    """An exhausted troop neither leaves nor attacks, so it would escape a forced fight."""
    if troop.owner == state.active and not state.first_rules:
        check_not_cornered(state, step, troop)


def check_not_cornered(state: Terra, step: Step, troop: Troop) -> None:
    why = f"{troop.card.name} must leave the enemy’s threat area or attack first."
    step.check(not board.is_cornered(state, troop), "Threat areas", why)


def require_free(state: Terra, square: int) -> None:
    if troop := state.troop_on(square):
        raise Illegal("The battlefield", f"{troop.card.name} already stands there.")
