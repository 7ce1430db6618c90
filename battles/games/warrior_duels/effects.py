"""What the text of a card or a warrior's ability does. The players apply it, and it is logged."""

from typing import Annotated, Literal

from pydantic import Field

from battles.games.ending import MayEnd
from battles.games.protocol import Illegal, Move, Step
from battles.games.warrior_duels import checks
from battles.games.warrior_duels.attacking import described
from battles.games.warrior_duels.body import Attribute, after_loss, lost, worded
from battles.games.warrior_duels.inputs import Amount, Change, Player
from battles.games.warrior_duels.penalties import lose_at_random, renew_empty_deck
from battles.games.warrior_duels.state import (
    HAND_SIZE,
    MOST_HELD,
    MOST_POINTS,
    Attack,
    Duel,
    Pile,
    Warrior,
    rival,
)
from campaigns.limits import Number
from campaigns.rules.words import counted


class Effect(Move[Duel]):
    loose = True


class ChangeAttribute(Effect, MayEnd[Duel]):
    type: Literal["attribute"] = "attribute"
    player: Player
    attribute: Attribute
    by: Change

    def play(self, state: Duel, step: Step) -> None:
        warrior, name = _affected(state, self.player, step), self.attribute.title()
        before = warrior.points
        _stepped(max(before[self.attribute], -self.by), self.by, name, step)
        if self.by > 0:
            warrior.points = before | {self.attribute: before[self.attribute] + self.by}
            _tell(step, self.player, f"gains {self.by} {name}")
            return
        warrior.points = after_loss(before, self.attribute, -self.by)
        _tell(step, self.player, f"loses {worded(lost(before, warrior.points))}")
        self.require_warned(step, state.decided)


class LoseAtRandom(Effect, MayEnd[Duel]):
    type: Literal["random-loss"] = "random-loss"
    player: Player
    points: Annotated[Amount, Field(ge=1)] = 1

    def play(self, state: Duel, step: Step) -> None:
        loss = lose_at_random(_affected(state, self.player, step), self.points, step)
        _tell(step, self.player, f"loses {loss} at random")
        self.require_warned(step, state.decided)


class MoveCard(Effect, MayEnd[Duel]):
    """One of the mover's own cards, outside the Draw phase and at no cost."""

    type: Literal["move-card"] = "move-card"
    source: Pile
    to: Pile

    def play(self, state: Duel, step: Step) -> None:
        piles = _affected(state, step.player, step).piles
        step.require(self.source != self.to, "Cards", "a card moves to a different pile.")
        step.require(piles[self.source], "Cards", f"there is no card in your {self.source}.")
        piles[self.source] -= 1
        piles[self.to] += 1
        if self.to == "hand":
            hand = piles["hand"]
            step.require(hand <= MOST_HELD, "Hand size", f"no card takes it past {MOST_HELD}.")
            step.check(hand <= HAND_SIZE, "Hand size", f"you hold {HAND_SIZE} cards at most.")
        _tell(step, step.player, f"moves a card from {self.source} to {self.to}")
        renew_empty_deck(state, step.player, step)
        self.require_warned(step, state.decided)


class ChangeActions(Effect):
    """The actions of the player whose turn it is."""

    type: Literal["actions"] = "actions"
    kind: Literal["combat", "tactical"]
    by: Change

    def play(self, state: Duel, step: Step) -> None:
        go = checks.own_go_in_time(state, step)
        left = _stepped(getattr(go, self.kind), self.by, f"{self.kind.title()} actions", step)
        setattr(go, self.kind, left)
        _tell(step, step.player, f"has {counted(left, self.kind + ' action')}")


class ChangeAbilityCounter(Effect):
    type: Literal["ability-counter"] = "ability-counter"
    by: Change

    def play(self, state: Duel, step: Step) -> None:
        warrior = _affected(state, step.player, step)
        warrior.ability = _stepped(warrior.ability, self.by, "Ability counter", step)
        _tell(step, step.player, f"has {warrior.ability} on the ability counter")


class UseAbility(Move[Duel]):
    type: Literal["ability"] = "ability"

    def play(self, state: Duel, step: Step) -> None:
        checks.own_go_in_time(state, step)
        step.say(f"{step.name} uses {state.warriors[step.player].name or 'the warrior'}’s ability.")


class ChangeDamage(Effect):
    """Without `attack`, the dice choose one of the mover's own."""

    type: Literal["damage"] = "damage"
    attack: Number | None = None
    by: Change

    def play(self, state: Duel, step: Step) -> None:
        checks.own_go_in_time(state, step)
        step.require(self.by, "Damage", "a change cannot be 0.")
        chosen = self.attack
        if chosen is None:
            made = state.warriors[rival(step.player)].incoming
            step.require(made, "Attacks", "you have made none this turn.")
            chosen = step.dice.pick(made).id
        attacker, link, attack = _find(state, chosen)
        # Clamped, since a refusal would tell the defender a concealed attack's damage.
        attack.damage = min(MOST_POINTS, max(0, attack.damage + self.by))
        how = ", chosen at random," if self.attack is None else ""
        change = f"{'+' if self.by > 0 else '−'}{abs(self.by)}"
        step.say(f"{step.name} gives {step.names[attacker]}’s attack {link}{how} {change} damage.")


class TurnFaceUp(Move[Duel]):
    type: Literal["turn-up"] = "turn-up"
    attack: Number

    def play(self, state: Duel, step: Step) -> None:
        attacker, link, attack = _find(state, self.attack)
        step.require(attacker == step.player, "Concealed attacks", "only its player turns one up.")
        step.require(attack.concealed, "Concealed attacks", f"attack {link} is face up.")
        attack.concealed = False
        step.reveal()
        step.say(f"{step.name} turns attack {link} face up: {described(attack)}.")


def _affected(duel: Duel, player: int, step: Step) -> Warrior:
    go = checks.under_way(duel)
    if not duel.first_rules:
        checks.check_in_time(go, step)
    allowed = step.player in (player, go.player)
    step.check(allowed, "Turns", "your cards affect your opponent only during your own turn.")
    return duel.warriors[player]


def _stepped(value: int, by: int, rule: str, step: Step) -> int:
    step.require(by, rule, "a change cannot be 0.")
    step.require(0 <= value + by <= MOST_POINTS, rule, f"it runs from 0 to {MOST_POINTS}.")
    return value + by


def _tell(step: Step, player: int, what: str) -> None:
    step.say(f"{step.name}’s card effect: {step.names[player]} {what}.")


def _find(duel: Duel, attack_id: int) -> tuple[int, int, Attack]:
    """Its player, its place in the chain, and the attack."""
    for defender, warrior in duel.warriors.items():
        for link, attack in enumerate(warrior.incoming, 1):
            if attack.id == attack_id:
                return rival(defender), link, attack
    raise Illegal("Attacks", "that attack is not on the table.")
