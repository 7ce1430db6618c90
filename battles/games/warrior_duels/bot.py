"""A stand-in that makes up its cards' numbers, and attacks far more than it defends."""

from battles.games.dice import Cup
from battles.games.protocol import Move
from battles.games.warrior_duels.attacking import PlayAttack
from battles.games.warrior_duels.body import AREAS, zones_of
from battles.games.warrior_duels.defending import Defence, PlayDefence, barring
from battles.games.warrior_duels.setting_up import Ready
from battles.games.warrior_duels.state import FACTIONS, MOST_ATTACKS, TRAITS, Duel
from battles.games.warrior_duels.tactics import PlayTactic
from battles.games.warrior_duels.turns import Draw, EndTurn
from battles.games.warrior_duels.view import AttackView, GoView, View, WarriorView

DEFENCES: tuple[Defence, ...] = ("block", "dodge")


def choose(view: View, dice: Cup) -> Move[Duel]:
    if view.go is None or view.mine is None:
        stamina, strength, speed = (dice.between(4, 7) for _ in range(3))
        return Ready(stamina=stamina, strength=strength, speed=speed, faction=dice.pick(FACTIONS))
    go, me = view.go, view.mine
    if go.phase != "draw" and me.hand:
        card = _defence(go, me, dice) or _tactic(view, go, dice) or _attack(view, go, dice)
        if card:
            return card
    return Draw(cards=me.to_draw) if me.to_draw else EndTurn()


def _defence(go: GoView, me: WarriorView, dice: Cup) -> PlayDefence | None:
    if go.phase != "start" or not go.combat or not me.incoming or not dice.chance(35):
        return None
    return _answer(dice.pick(me.incoming), dice.pick(DEFENCES), dice)


def _answer(attack: AttackView, kind: Defence, dice: Cup) -> PlayDefence | None:
    if attack.face is None:
        return PlayDefence(kind=kind, zones=zones_of(dice.pick(AREAS)), against=[attack.link])
    if barring(attack.face.traits, kind) or not attack.face.through:
        return None
    zones = zones_of(attack.face.area)[: dice.roll(2)]
    if not set(zones) & set(attack.face.zones):
        return None
    stops = {attack.link: attack.usual_stop}
    return PlayDefence(kind=kind, zones=zones, against=[attack.link], stops=stops)


def _tactic(view: View, go: GoView, dice: Cup) -> PlayTactic | None:
    if not go.tactical or not dice.chance(10):
        return None
    return PlayTactic(kind="maneuver" if view.venue and view.venue.fresh else "venue")


def _attack(view: View, go: GoView, dice: Cup) -> PlayAttack | None:
    areas = [area for area in AREAS if not set(zones_of(area)) & set(go.barred)]
    if not go.combat or not areas or len(view.warriors[0].incoming) == MOST_ATTACKS:
        return None
    return PlayAttack(
        zones=zones_of(dice.pick(areas)),
        damage=dice.between(2, 5),
        traits=[dice.pick(TRAITS)] if dice.chance(20) else [],
        concealed=dice.chance(20),
    )
