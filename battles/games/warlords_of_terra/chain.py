"""The spell chain: last in, first out."""

from battles.games.protocol import Step
from battles.games.warlords_of_terra import combat, effects
from battles.games.warlords_of_terra.cards import Effect
from battles.games.warlords_of_terra.state import PLAYERS, Link, Terra, rival

MAX_LINKS = 12


def add(state: Terra, step: Step, name: str, effect: Effect, is_spell: bool = False) -> str:
    """Puts an effect on the chain for the rival to answer, and gives it in words."""
    step.require(
        not state.resolving, "The spell chain", "nothing joins it once it has begun to resolve."
    )
    step.require(len(state.chain) < MAX_LINKS, "Limits", f"a chain holds {MAX_LINKS} effects.")
    effects.check_aim(state, step, effect)
    words = effects.describe(state, effect, step.names)
    link = Link(owner=step.player, name=name, effect=effect, words=words, is_spell=is_spell)
    state.chain.append(link)
    state.ask(rival(step.player))
    return words


def go_on(state: Terra, step: Step) -> None:
    """Everyone who was asked has passed."""
    if state.chain:
        _resolve(state, step)
        if state.combat and not state.chain:
            state.ask(*PLAYERS)
    elif state.combat:
        combat.deal_damage(state, step, state.combat)


def _resolve(state: Terra, step: Step) -> None:
    while state.chain and all(side.health for side in state.sides):
        link = state.chain[-1]
        if link.effect and link.effect.kind == "by_hand" and not state.resolving:
            state.resolving = True
            state.ask(link.owner)
            return
        state.resolving = False
        state.chain.pop()
        if link.effect:
            effects.take_effect(state, step, link, link.effect)
