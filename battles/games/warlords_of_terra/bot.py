"""A stand-in with no cards: it makes up their numbers, and runs for the enemy's summoning line."""

from battles.games.dice import Cup
from battles.games.protocol import Move
from battles.games.warlords_of_terra import board
from battles.games.warlords_of_terra.cards import (
    KINGDOMS,
    Bonus,
    Cost,
    Effect,
    ItemCard,
    LocationCard,
    TroopCard,
)
from battles.games.warlords_of_terra.moves.casting import Cast, HeroSkill, Pass
from battles.games.warlords_of_terra.moves.marching import March
from battles.games.warlords_of_terra.moves.mustering import Build, Equip, Forge, Summon
from battles.games.warlords_of_terra.moves.turns import Advance, Draw, Ready
from battles.games.warlords_of_terra.state import Terra
from battles.games.warlords_of_terra.view import Plan, TroopView, View


def choose(view: View, dice: Cup) -> Move[Terra]:
    move: Move[Terra] | None = None
    if view.must_answer:
        return _shield(view, dice) or Pass(question=view.question)
    match view.phase:
        case "setup":
            return Ready(kingdom=dice.pick(KINGDOMS))
        case "resource":
            return _draw(view, dice)
        case "building":
            move = _build(view, dice)
        case "summon":
            move = _summon(view, dice) or _forge(view, dice)
        case "tactics":
            move = _equip(view) or _march(view) or _smite(view, dice)
    return move or Advance(to=view.next_stop)


def _draw(view: View, dice: Cup) -> Draw:
    redirect = dice.chance(40)
    if view.turn == 1:
        return Draw(deck="none", redirect=redirect)
    return Draw(deck="battle" if view.near.battle_deck else "building", redirect=redirect)


def _build(view: View, dice: Cup) -> Build | None:
    side = view.near
    if side.locations or not side.location_cards or not side.gold or dice.chance(50):
        return None
    return Build(card=LocationCard(cost=Cost(gold=1), gold=1))


def _summon(view: View, dice: Cup) -> Summon | None:
    side = view.near
    free = [cell.square for cell in view.cells if cell.line == side.player and not cell.troop]
    if not (free and side.battle_cards and side.gold):
        return None
    card = TroopCard(
        cost=Cost(gold=side.gold),
        attack=dice.between(6, 10),
        health=dice.between(3, 8),
        speed=dice.between(4, 6),
        absorb=int(dice.chance(20)),
    )
    return Summon(card=card, square=dice.pick(free))


def _forge(view: View, dice: Cup) -> Forge | None:
    side = view.near
    if not (side.troops and side.mana and side.battle_cards > 1 and dice.chance(25)):
        return None
    bonus = Bonus(attack=dice.between(2, 4))
    return Forge(card=ItemCard(kind="weapon", cost=Cost(mana=1), durability=2, bonus=bonus))


def _equip(view: View) -> Equip | None:
    bare = [troop for troop in view.near.troops if not troop.items]
    if not (bare and view.near.armory):
        return None
    return Equip(item=view.near.armory[0].id, troop=bare[0].id)


def _march(view: View) -> March | None:
    return next(filter(None, (_orders(view, troop) for troop in view.near.troops)), None)


def _orders(view: View, troop: TroopView) -> March | None:
    if not troop.plans:
        return None
    enemy = view.far.player

    def promise(plan: Plan) -> tuple[bool, int, int]:
        rows_to_go = min(board.distance(plan.square, goal) for goal in board.summoning_line(enemy))
        return enemy in plan.targets, -plan.threats, -rows_to_go

    # The troop's own square comes first, so it stays put unless another is better.
    best = max(troop.plans, key=promise)
    if enemy in best.targets:
        return March(troop=troop.id, to=best.square, target=enemy)
    fights = [plan for plan in troop.plans if plan.targets]
    if fights and (best.threats or best.square == troop.square):
        return March(troop=troop.id, to=fights[0].square, target=fights[0].targets[0])
    return None if best.square == troop.square else March(troop=troop.id, to=best.square)


def _smite(view: View, dice: Cup) -> HeroSkill | None:
    if not view.near.power:
        return None
    bolt = Effect(kind="damage", targets=(view.far.player,), amount=dice.between(3, 6), magic=True)
    return HeroSkill(power=view.near.power, effect=bolt)


def _shield(view: View, dice: Cup) -> Cast | None:
    side = view.near
    fighters = tuple(troop.id for troop in side.troops if troop.fighting)
    if not (view.may_respond and fighters and side.mana and side.battle_cards and dice.chance(8)):
        return None
    ward = Effect(kind="boost", targets=fighters[:1], bonus=Bonus(absorb=2))
    return Cast(sudden=True, cost=Cost(mana=1), effect=ward)
