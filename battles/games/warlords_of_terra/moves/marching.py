"""Moving and attacking."""

from typing import Literal

from battles.games.protocol import Illegal, Move, Step
from battles.games.warlords_of_terra import board, combat
from battles.games.warlords_of_terra.cards import Ref, Square
from battles.games.warlords_of_terra.checks import begin_action, own_troop, require_free
from battles.games.warlords_of_terra.state import Item, Terra, Troop, rival


class March(Move[Terra]):
    """A troop walks to a square by the shortest open way, attacks, or does one then the other."""

    type: Literal["march"] = "march"
    troop: Ref
    to: Square
    target: Ref | None = None

    def play(self, state: Terra, step: Step) -> None:
        begin_action(state, step, "tactics", "troops move and attack")
        troop = own_troop(state, step, self.troop)
        name = troop.card.name
        step.check(not troop.attacked, "One attack", f"{name} has attacked, and is done this turn.")
        step.check(not troop.exhausted, "Exhaustion", f"{name} rests until your Guard phase.")
        if self.to != troop.square:
            _walk(state, step, troop, self.to)
        else:
            step.require(self.target is not None, "Movement", f"{name} is already there.")
        if self.target is None:
            foes = " and ".join(foe.card.name for foe in board.threats(state, step.player, self.to))
            step.check(not foes, "Threat areas", f"stepping next to {foes} starts a combat.")
        else:
            _check_target(state, step, troop, self.target)
            combat.declare(state, step, troop, self.target)


def _walk(state: Terra, step: Step, troop: Troop, to: int) -> None:
    require_free(state, to)
    step.check(
        not (troop.preparing and troop.used_skill),
        "The preparation turn",
        f"{troop.card.name} has used a skill, so it cannot also move.",
    )
    troop.steps += _steps_to(state, step, troop, to)
    step.say(
        f"{troop.card.name} moves from {board.square_name(troop.square)} "
        f"to {board.square_name(to)}."
    )
    troop.square = to


def _steps_to(state: Terra, step: Step, troop: Troop, to: int) -> int:
    """Of the rules that could bar the way, names the plainest."""
    left, direct = board.steps_left(state, troop), board.distance(troop.square, to)
    legal = board.routes(state, troop).get(to)
    if legal is not None and legal <= left:
        return legal
    heedless = board.routes(state, troop, heed_threats=False).get(to)
    if direct > left:
        rule = "Speed"
        why = f"{troop.card.name} can move {left} more, and that square is {direct} away."
        why += " Speed is 1 less on the turn of summoning." * troop.preparing
    elif heedless is None or heedless > left:
        rule, why = "Movement", "troops cannot pass through each other."
    else:
        rule, why = "Threat areas", "a troop stops at the first one that it enters."
    step.check(False, rule, why)
    return direct


def _check_target(state: Terra, step: Step, troop: Troop, target: int) -> None:
    if target in board.targets(state, troop.owner, troop.square):
        return
    piece = state.piece(target)
    if target == rival(troop.owner):
        rule = "Attacking a player"
        if troop.square in board.summoning_line(target):
            why = "no enemy troop may be next to the attacker."
        else:
            why = "the attacker must stand on their summoning line."
    elif isinstance(piece, Troop) and piece.owner != troop.owner:
        rule, why = "Attacking", f"the attacker must stand next to {piece.card.name}."
    elif isinstance(piece, Item) and piece.owner != troop.owner and piece.square is not None:
        rule = "Unattached items"
        why = "the attacker must stand on or next to it, outside every threat area."
    else:
        raise Illegal("Attacking", "choose an enemy troop, their unattached item, or the player.")
    step.check(False, rule, why)
