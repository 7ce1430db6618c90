"""Spells, skills and triggered effects, and answering them."""

from typing import ClassVar, Literal

from battles.games.protocol import Move, Step
from battles.games.warlords_of_terra import chain, checks
from battles.games.warlords_of_terra.cards import Amount, Cost, Effect, Ref
from battles.games.warlords_of_terra.state import Terra
from campaigns.limits import Name


class Cast(Move[Terra]):
    type: Literal["cast"] = "cast"
    name: Name = "Spell"
    cost: Cost = Cost()
    sudden: bool = False
    effect: Effect

    def play(self, state: Terra, step: Step) -> None:
        if self.sudden:
            checks.check_sudden_moment(state, step, "Sudden spells")
        else:
            checks.begin_action(state, step, "tactics", "regular spells are cast")
        checks.play_from_hand(state, step, self.cost, "battle_cards")
        words = chain.add(state, step, self.name, self.effect, is_spell=True)
        step.say(f"{step.name} casts {self.name}: {words}.")


class TroopSkill(Move[Terra]):
    type: Literal["troop_skill"] = "troop_skill"
    troop: Ref
    name: Name = "Skill"
    cost: Cost = Cost()
    exhausts: bool = False
    effect: Effect

    def play(self, state: Terra, step: Step) -> None:
        _check_skill_moment(state, step)
        troop = checks.own_troop(state, step, self.troop)
        name = troop.card.name
        step.check(
            not state.is_arriving(troop.id), "The spell chain", f"{name} is not in play yet."
        )
        step.check(not troop.attacked, "One attack", f"{name} has attacked, and is done this turn.")
        step.check(
            not (troop.preparing and troop.steps),
            "The preparation turn",
            f"{name} has moved, so it uses no skill until your next turn.",
        )
        step.check(self.cost.level or self.exhausts, "Skills", "a skill always has a cost.")
        if self.exhausts:
            step.check(not troop.exhausted, "Exhaustion", f"{name} is already exhausted.")
            checks.check_free_to_exhaust(state, step, troop)
            troop.exhausted = True
        checks.pay(state, step, self.cost)
        troop.used_skill = True
        step.say(f"{name} uses {self.name}: {chain.add(state, step, self.name, self.effect)}.")


class HeroSkill(Move[Terra]):
    type: Literal["hero_skill"] = "hero_skill"
    name: Name = "Hero’s skill"
    power: Amount
    effect: Effect

    def play(self, state: Terra, step: Step) -> None:
        _check_skill_moment(state, step)
        step.check(self.power, "Skills", "a skill always has a cost.")
        checks.pay(state, step, Cost(), self.power)
        words = chain.add(state, step, self.name, self.effect)
        step.say(f"{step.name}’s hero uses {self.name}: {words}.")


class Trigger(Move[Terra]):
    """A card in play does something by itself, as at the beginning or end of a turn."""

    type: Literal["trigger"] = "trigger"
    name: Name = "Effect"
    effect: Effect

    def play(self, state: Terra, step: Step) -> None:
        checks.require_begun(state, step)
        if not state.asked:
            checks.require_calm(state, step)
        words = chain.add(state, step, self.name, self.effect)
        step.say(f"{step.name}’s {self.name} triggers: {words}.")


class Hold(Move[Terra]):
    """Keeps a Sudden moment open while a player types in their answer."""

    type: Literal["hold"] = "hold"

    def play(self, state: Terra, step: Step) -> None:
        step.require(checks.is_sudden_moment(state), "Sudden spells", "there is nothing to answer.")
        step.require(step.player not in state.asked, "Sudden spells", "play is waiting for you.")
        state.asked = sorted([*state.asked, step.player])
        step.say(f"{step.name} calls a halt, to respond.")


class Pass(Move[Terra]):
    loose: ClassVar[bool] = True

    type: Literal["pass"] = "pass"
    question: Ref

    def play(self, state: Terra, step: Step) -> None:
        step.require(step.player in state.asked, "Passing", "play is not waiting for your answer.")
        step.require(
            self.question == state.question, "Passing", "the table has changed. Look again."
        )
        state.asked.remove(step.player)
        if not state.resolving:
            step.say(f"{step.name} passes.")
        if not state.asked:
            chain.go_on(state, step)


def _check_skill_moment(state: Terra, step: Step) -> None:
    in_own_tactics = state.phase == "tactics" and step.player == state.active
    if not in_own_tactics:
        checks.check_sudden_moment(state, step, "Skills")
