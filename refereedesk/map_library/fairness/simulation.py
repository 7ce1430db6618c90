"""One campaign on the pure rules, between equal bots who settle every battle with a coin."""

from collections.abc import Sequence
from random import Random

from battles.rules.defeats import eliminate
from campaigns.rules import scoring, setup
from campaigns.rules.bell import Bell
from campaigns.rules.dice import Dice
from campaigns.rules.options import Options
from campaigns.rules.orders import Order
from campaigns.rules.resolution import resolve
from campaigns.rules.war import War
from refereedesk.bots.strategy import Outlook, Strategist

RETURN = Order("return")
RULES = Options()


def play(
    strategist: Strategist, factions: Sequence[str], armies: int, turns: int, seed: str
) -> list[str]:
    """The winners: none if nobody holds their own Capitol at the end."""
    board, random, dice = strategist.board, Random(seed), Dice(seed)
    teams = {faction: [f"{faction}-{n + 1}" for n in range(armies)] for faction in factions}
    placed: dict[str, str] = {}
    for faction, team in teams.items():
        placed |= strategist.place(faction, team, random)
    war, _ = setup.begin(board, teams, placed)
    only_their_own = {
        keeper: {army.id: army.faction == keeper for army in war.armies.values()}
        for keeper in factions
    }
    for turn in range(1, turns + 1):
        war = _fight(war, turn, random)
        orders = _orders(war, strategist, turns - turn + 1, random)
        bell = Bell(
            board, RULES, dice, turn, orders, frozenset(), turn == turns, answers=only_their_own
        )
        war = resolve(war, bell).war
    return scoring.winners(scoring.standings(board, factions, war.control))


def _fight(war: War, turn: int, random: Random) -> War:
    """At each table two rivals toss a coin, until one faction is left."""
    while war.battles:
        battle = war.battles[0]
        one = war.armies[random.choice(battle.armies)]
        other = random.choice([a for a in battle.armies if war.armies[a].faction != one.faction])
        loser, victor = random.sample([one.id, other], 2)
        war, _ = eliminate(war, battle, [loser], victor, turn)
    return war


def _orders(war: War, strategist: Strategist, turns_left: int, random: Random) -> dict[str, Order]:
    orders = {army.id: RETURN for army in war.armies.values() if army.province is None}
    standing = [(a.faction, a.id, a.province) for a in war.armies.values() if a.province]
    for faction in war.factions:
        view = Outlook(
            faction=faction,
            factions=war.factions,
            control=war.control,
            own={army: province for side, army, province in standing if side == faction},
            rivals=[province for side, _, province in standing if side != faction],
            turns_left=turns_left,
        )
        orders |= strategist.plan(view, random)
    return orders
