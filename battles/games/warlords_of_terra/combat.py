"""Combat: declared, then the Sudden phase, then damage dealt all at once."""

from battles.games.protocol import Step
from battles.games.warlords_of_terra import board
from battles.games.warlords_of_terra.damage import Blow, aim, land, sweep, wear
from battles.games.warlords_of_terra.state import PLAYERS, Combat, Item, Terra, Troop, name_of


def declare(state: Terra, step: Step, troop: Troop, target: int) -> None:
    defenders = {foe.id for foe in board.threats(state, troop.owner, troop.square)}
    if state.troop(target):
        defenders.add(target)
    troop.exhausted = troop.attacked = True
    state.combat = Combat(attacker=troop.id, target=target, defenders=sorted(defenders))
    state.ask(*PLAYERS)
    piece = state.piece(target)
    step.say(f"{troop.card.name} attacks {name_of(piece) if piece else step.names[target]}.")


def blows(state: Terra, combat: Combat) -> list[Blow]:
    """What the combat would deal now. Whatever has left it neither strikes nor is struck."""
    pairs = [(combat.attacker, combat.target)]
    pairs += [(defender, combat.attacker) for defender in combat.defenders]
    return [
        aim(state, troop.card.name, target, state.stat(troop, "attack"), troop.card.magic)
        for source, target in pairs
        if (troop := state.troop(source)) and _still_in(state, combat, source, target)
    ]


def deal_damage(state: Terra, step: Step, combat: Combat) -> None:
    dealt = blows(state, combat)
    if not dealt:
        step.say("The combat ends without a blow.")
    for blow in dealt:
        land(state, step, blow)
    hit_an_item = isinstance(state.piece(combat.target), Item)
    if _still_in(state, combat, combat.attacker, combat.target) and not hit_an_item:
        for item in state.items:
            if item.bearer == combat.attacker and item.card.kind == "weapon":
                wear(item)
    state.combat = None
    sweep(state, step)


def _still_in(state: Terra, combat: Combat, *refs: int) -> bool:
    return all((ref in PLAYERS or state.piece(ref)) and ref not in combat.withdrawn for ref in refs)
