"""A stand-in player, who makes up the numbers of cards that it does not hold."""

from battles.games.dice import Cup
from battles.games.protocol import Move
from battles.games.warlord_protocol.coins import Gain, Target
from battles.games.warlord_protocol.combat import Attack
from battles.games.warlord_protocol.decks import ReadHealth
from battles.games.warlord_protocol.field import Claim, Play
from battles.games.warlord_protocol.resources import Recruit, Resources
from battles.games.warlord_protocol.setup import Begin, Choose
from battles.games.warlord_protocol.state import State
from battles.games.warlord_protocol.turns import EndTurn, GoTo
from battles.games.warlord_protocol.view import Board, CardView, View

MOST_LASTING_CARDS = 8


def choose_move(view: View, dice: Cup) -> Move[State]:
    if view.setup and view.setup.choosing is not None:
        return Choose(warlord=dice.pick([o.warlord for o in view.setup.offers if o.free]))
    if view.setup:
        return Begin()
    if view.mine is None or view.turn.phase == "end":
        return EndTurn()
    if view.turn.phase == "start":
        return GoTo(phase="command")
    if view.turn.phase == "command":
        return _command(view, view.mine, dice)
    if view.turn.resources:
        return Recruit(cost=view.turn.resources, own_faction=dice.chance(50))
    return EndTurn()


def _command(view: View, mine: Board, dice: Cup) -> Move[State]:
    """Two infantry attack; then some card is played; then resources are spent."""
    if view.next_attacker:
        return _attack(view, view.next_attacker, dice)
    if view.turn.resources:
        return GoTo(phase="recruitment")
    infantry = sum(card.kind == "infantry" for card in mine.field)
    if infantry < 2 and not (view.two_player and view.ends_now):
        return Play(kind="infantry", number=dice.between(1, 5))
    has_room = len(mine.field) - infantry < MOST_LASTING_CARDS
    if has_room and mine.territories < view.turn.eliminated:
        return Claim(points=dice.between(1, 4))
    if has_room and not mine.full_defence and dice.chance(30):
        return Play(kind="fortification", number=dice.between(1, 2))
    if not view.two_player and dice.chance(60):
        return Gain(amount=dice.between(2, 6))
    return Resources(change=dice.between(2, 6)) if dice.chance(50) else EndTurn()


def _attack(view: View, card: CardView, dice: Cup) -> Move[State]:
    target: Target
    if view.endgame or dice.chance(30):
        bioweapon = view.bioweapons[0]
        if bioweapon.health is None:
            health = dice.pick(bioweapon.usual_health or (4,))
            return ReadHealth(space=bioweapon.space, health=health)
        target = bioweapon.space
    else:
        target = max(view.rivals, key=lambda rival: rival.coins).number
    return Attack(card=card.id, target=target)
