"""One campaign on the pure rules, between equal bots who settle every battle by chance."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from campaigns.rules import fog, open_games, results, scoring, setup
from campaigns.rules.bell import Bell
from campaigns.rules.dice import Dice
from campaigns.rules.options import Options
from campaigns.rules.orders import Order
from campaigns.rules.pacts import other_of
from campaigns.rules.resolution import resolve
from campaigns.rules.results import Ruleset
from campaigns.rules.size_lines import Size, total
from campaigns.rules.war import Garrison, Report, War, usual_id
from refereedesk.bots.strategy import Outlook, Strategist

RETURN = Order("return")


@dataclass(frozen=True)
class Scenario:
    armies: Mapping[str, int]
    """By faction, without an Overlord's own."""
    turns: int
    options: Options
    garrisons: Sequence[Garrison]


def play(strategist: Strategist, scenario: Scenario, seed: str) -> list[str]:
    """The winners: none if they must hold their own Capitol, and nobody does."""
    board, options, turns = strategist.board, scenario.options, scenario.turns
    random, dice = Random(seed), Dice(seed)
    war = _begin(strategist, scenario, random)
    for turn in range(1, turns + 1):
        war = _fight(war, Ruleset(board, options), turn, random)
        orders = _orders(war, strategist, scenario, turn, random)
        fallen = [army for army in war.armies.values() if army.province is None]
        only_their_own = {f: {army.id: army.faction == f for army in fallen} for f in war.factions}
        bell = Bell(
            board, options, dice, turn, orders, frozenset(), turn == turns, answers=only_their_own
        )
        war = resolve(war, bell).war
    standings = scoring.standings(board, war.factions, war.control, options, war.earned)
    return scoring.winners(standings, options)


def _begin(strategist: Strategist, scenario: Scenario, random: Random) -> War:
    first = 0 if scenario.options.overlord_army else 1
    teams = {
        faction: [usual_id(faction, number) for number in range(first, armies + 1)]
        for faction, armies in scenario.armies.items()
    }
    placed: dict[str, str] = {}
    for faction, team in teams.items():
        placed |= strategist.place(faction, team, random)
    overlords = [usual_id(faction, 0) for faction in teams]
    board, garrisons = strategist.board, scenario.garrisons
    return setup.begin(board, teams, placed, overlords=overlords, garrisons=garrisons)[0]


def _fight(war: War, rules: Ruleset, turn: int, random: Random) -> War:
    """At each table two rivals toss a coin, until one side is left."""
    while war.battles:
        # One retreat can bar another's refuge, so no table may always be first.
        battle = random.choice(war.battles) if rules.options.defeat == "retreat" else war.battles[0]
        one = random.choice(battle.armies)
        other = random.choice([a for a in battle.armies if war.side(a) != war.side(one)])
        victor, loser = _toss(
            random, {each: battle.sizes.get(war.side(each)) for each in (one, other)}
        )
        war, _ = results.enter(war, battle, Report(loser, victor), turn, rules)
    for game in war.open_games:
        winner, _ = _toss(random, {each: game.sizes.get(each) for each in game.factions})
        war, _ = open_games.settle(war, game, winner, None, rules.options)
    return war


def _toss(random: Random, sizes: Mapping[str, Size | None]) -> tuple[str, str]:
    """The winner and the loser. Where armies have sizes, the odds go with their squares."""
    odds = [total(size) ** 2 for size in sizes.values() if size]
    if not odds:
        loser, victor = random.sample(list(sizes), 2)
        return victor, loser
    [victor] = random.choices(list(sizes), odds)
    return victor, other_of(list(sizes), victor)


def _orders(
    war: War, strategist: Strategist, scenario: Scenario, turn: int, random: Random
) -> dict[str, Order]:
    orders = {army.id: RETURN for army in war.armies.values() if army.province is None}
    standing = [(army, army.province) for army in war.armies.values() if army.province]
    garrisons = {each.province: each.points for each in war.garrisons.values() if each.province}
    for faction in war.factions:
        rivals = [(army, province) for army, province in standing if army.faction != faction]
        if scenario.options.sight == "fog":
            watched = fog.watched(war, strategist.board, faction)
            rivals = [(army, province) for army, province in rivals if province in watched]
        view = Outlook(
            faction=faction,
            factions=war.factions,
            control=war.control,
            own={a.id: p for a, p in standing if a.faction == faction and a.retreated_turn != turn},
            rivals=[province for _, province in rivals],
            turns_left=scenario.turns - turn + 1,
            options=scenario.options,
            overlords=[province for army, province in rivals if army.overlord],
            garrisons=garrisons,
            forts=war.fortified,
        )
        orders |= strategist.plan(view, random)
    return orders
