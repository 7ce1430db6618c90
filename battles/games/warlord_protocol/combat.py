"""Attacks by infantry, and damage from abilities."""

from typing import Literal

from battles.games.protocol import Illegal, Step
from battles.games.warlord_protocol.coins import Target, take
from battles.games.warlord_protocol.decks import bioweapon_on, called, replace_bioweapon
from battles.games.warlord_protocol.moves import (
    Amount,
    CardId,
    InPlay,
    check_phase,
    own_card,
    require_player,
)
from battles.games.warlord_protocol.state import Space, State
from campaigns.rules.words import counted


class Attack(InPlay):
    type: Literal["attack"] = "attack"
    card: CardId | None = None
    target: Target

    def resolve(self, state: State, step: Step) -> None:
        if self.card is None:
            raise Illegal("Attacking", "only infantry attack. Play one, and pick it.")
        card = own_card(state, step, self.card)
        step.require(card.kind == "infantry", "Attacking", "only infantry attack.")
        check_phase(state, step, "Attacking", "infantry attack", "command")
        step.check(not card.attacked, "Attacking", "each infantry attacks once a turn.")
        if isinstance(self.target, int):
            step.check(not state.endgame, "Endgame", "players can no longer attack each other.")
        card.attacked = True
        _hit(state, step, self.target, state.attack_of(card), "attacks")


class Damage(InPlay):
    """It is not an attack, so neither the phase nor the endgame forbids it."""

    type: Literal["damage"] = "damage"
    target: Target
    amount: Amount = 1

    def resolve(self, state: State, step: Step) -> None:
        _hit(state, step, self.target, self.amount, "uses an ability on")


def _hit(state: State, step: Step, target: Target, damage: int, verb: str) -> None:
    if isinstance(target, str):
        _hit_bioweapon(state, step, target, damage, verb)
        return
    require_player(state, step, target)
    step.require(target != step.player, "Targets", "damage goes to another player or a bioweapon.")
    effect = _hit_player(state, step, target, damage)
    step.say(f"{step.name} {verb} {step.names[target]} for {damage}: {effect}.")


def _hit_player(state: State, step: Step, victim: int, damage: int) -> str:
    absorbed = min(damage, state.players[victim].defence)
    state.players[victim].absorbed += absorbed
    lost = take(state, victim, damage - absorbed)
    if state.two_player:
        state.pool += lost
    else:
        state.players[step.player].coins += lost
    fate = f"{counted(lost, 'coin')} {'back to the board' if state.two_player else 'stolen'}"
    return f"defence stops {absorbed}, {fate}" if absorbed else fate


def _hit_bioweapon(state: State, step: Step, space: Space, damage: int, verb: str) -> None:
    bioweapon = bioweapon_on(state, space)
    if bioweapon.health is None:
        raise Illegal("Bioweapons", "enter the health on its card first.")
    bioweapon.damage += damage
    left = bioweapon.health - bioweapon.damage
    effect = f"{left} health left" if left > 0 else "eliminated"
    step.say(f"{step.name} {verb} {called(space)} for {damage}: {effect}.")
    if left <= 0:
        state.turn.eliminated += step.player == state.turn.player
        replace_bioweapon(state, step, space)
