"""What spells and skills may be aimed at, and what they do when the chain resolves."""

from collections.abc import Sequence

from battles.games.protocol import Step
from battles.games.warlords_of_terra.cards import MOST, Effect, EffectKind
from battles.games.warlords_of_terra.damage import aim, discard, land, sweep
from battles.games.warlords_of_terra.state import (
    PLAYERS,
    Charm,
    Item,
    Link,
    Terra,
    Troop,
    name_of,
)

MAX_CHARMS = 40
TARGETS: dict[EffectKind, str] = {
    "damage": "a troop, a player or an unattached item",
    "heal": "a troop or a player",
    "boost": "a troop",
    "curse": "a troop",
    "power": "a troop",
    "destroy": "a card in play",
}


def kinds_for(state: Terra, ref: int) -> tuple[EffectKind, ...]:
    """The effects that can be aimed at a player or a card."""
    if ref in PLAYERS:
        return ("damage", "heal")
    match state.piece(ref):
        case None:
            return ()
        case Troop():
            return tuple(TARGETS)
        case Item(square=int()):
            return ("damage", "destroy")
        case _:
            return ("destroy",)


def check_aim(state: Terra, step: Step, effect: Effect) -> None:
    if effect.kind == "cancel":
        step.require(state.chain, "The spell chain", "there is nothing on it to cancel.")
    if effect.kind not in TARGETS:
        return
    fits = all(effect.kind in kinds_for(state, ref) for ref in effect.targets)
    step.require(effect.targets and fits, "Targets", f"choose {TARGETS[effect.kind]}.")
    step.check(
        not any(state.is_arriving(ref) for ref in effect.targets),
        "The spell chain",
        "a response comes before the card that it answers, so that card is not in play yet.",
    )
    if effect.kind in ("boost", "curse", "power"):
        _check_charm(state, step, effect)


def _check_charm(state: Terra, step: Step, effect: Effect) -> None:
    coming = sum(len(link.effect.targets) for link in state.chain if link.effect)
    room = len(state.charms) + coming + len(effect.targets) <= MAX_CHARMS
    step.require(room, "Limits", f"the table holds {MAX_CHARMS} spells on troops.")
    if effect.kind == "boost":
        return
    step.require(len(effect.targets) == 1, "Targets", "a Curse or a Power attaches to one troop.")
    is_own = state.troop(effect.targets[0]) in state.troops_of(step.player)
    if effect.kind == "curse":
        step.check(not is_own, "Curses", "a Curse goes on an enemy troop.")
    else:
        step.check(is_own, "Powers", "a Power goes on your own troop.")


def describe(state: Terra, effect: Effect, players: Sequence[str]) -> str:
    pieces = (state.piece(ref) for ref in effect.targets)
    names = [players[ref] for ref in effect.targets if ref in PLAYERS]
    whom = ", ".join(names + [name_of(piece) for piece in pieces if piece]) or "nothing"
    bonus = f" ({effect.bonus})" if str(effect.bonus) else ""
    return {
        "damage": f"{effect.amount} {'magic' if effect.magic else 'physical'} damage to {whom}",
        "heal": f"heals {whom} by {effect.amount}",
        "boost": f"changes {whom} for this turn{bonus}",
        "curse": f"a Curse on {whom}{bonus}",
        "power": f"a Power on {whom}{bonus}",
        "destroy": f"destroys {whom}",
        "cancel": "cancels what it answers",
        "by_hand": "as the card says",
    }[effect.kind]


def take_effect(state: Terra, step: Step, link: Link, effect: Effect) -> None:
    """`link` has just left the top of the chain."""
    present = [ref for ref in dict.fromkeys(effect.targets) if kinds_for(state, ref)]
    if effect.kind == "cancel":
        _cancel(state, step, link)
    elif effect.kind == "by_hand":
        step.say(f"{link.name} has been carried out.")
    elif not present:
        step.say(f"{link.name} has lost its target.")
    else:
        for ref in present:
            _affect(state, step, link, effect, ref)
    stays_attached = effect.kind in ("curse", "power") and present
    if link.is_spell and not stays_attached:
        state.sides[link.owner].discards += 1
    sweep(state, step)


def _affect(state: Terra, step: Step, link: Link, effect: Effect, ref: int) -> None:
    piece = state.piece(ref)
    if effect.kind == "damage":
        land(state, step, aim(state, link.name, ref, effect.amount, effect.magic))
    elif effect.kind == "heal":
        _heal(state, step, link, ref, effect.amount)
    elif piece and effect.kind == "destroy":
        step.say(f"{link.name} destroys {name_of(piece)}.")
        discard(state, step, piece)
    elif piece and effect.kind in ("boost", "curse", "power"):
        charm = Charm(
            id=state.new_id(),
            owner=link.owner,
            name=link.name,
            kind=effect.kind,
            bearer=ref,
            bonus=effect.bonus,
            is_card=link.is_spell and effect.kind != "boost",
        )
        state.charms.append(charm)
        step.say(f"{link.name} takes hold of {name_of(piece)}.")


def _heal(state: Terra, step: Step, link: Link, ref: int, amount: int) -> None:
    if troop := state.troop(ref):
        troop.wounds = max(0, troop.wounds - amount)
        step.say(f"{link.name} heals {troop.card.name} to {state.health_left(troop)} health.")
    else:
        side = state.sides[ref]
        side.health = min(MOST, side.health + amount)
        step.say(f"{link.name} heals {step.names[ref]} to {side.health} health.")


def _cancel(state: Terra, step: Step, link: Link) -> None:
    cancelled = state.chain.pop()
    step.say(f"{link.name} cancels {cancelled.name}.")
    state.sides[cancelled.owner].discards += cancelled.is_spell
    if piece := state.piece(cancelled.piece):
        discard(state, step, piece)
