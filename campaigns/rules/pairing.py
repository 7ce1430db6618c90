"""Pairing the factions that have no battle (L8)."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from campaigns.rules import scoring, sizes
from campaigns.rules.bell import Bell
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.results import Ruleset
from campaigns.rules.war import OpenGame, Pairings, War

LATELY = 4
"""In turns. The longer ago two factions met within that, the less it counts against them."""

Cost = tuple[int, int, int, int]
"""The weightiest first: factions left out, how lately they were, repeats, and gaps in score."""
Pair = tuple[str, str]


def pair(war: War, bell: Bell) -> Outcome:
    if not bell.options.open_games:
        return war, []
    busy = war.sides(war.engaged()).union(*(game.factions for game in war.open_games))
    free = bell.dice.shuffled(sorted(set(war.factions) - busy), "open games", bell.turn)
    turn, rules = bell.turn + 1, Ruleset(bell.board, bell.options)
    pairs = sorted(_best_pairs(war, rules, free, turn))
    games = [OpenGame(each, turn, sizes.of_an_open_game(war, rules, each)) for each in pairs]
    left_out = sorted(set(free).difference(*pairs))
    remembered = dict(war.pairings)
    for one, other in (*pairs, *(each[::-1] for each in pairs)):
        own = remembered.get(one, Pairings())
        remembered[one] = replace(own, met={**own.met, other: turn})
    for faction in left_out:
        remembered[faction] = replace(remembered.get(faction, Pairings()), sat_out=turn)
    events = [Event(Kind.PAIRED, faction=one, other_faction=other) for one, other in pairs]
    events += [Event(Kind.SITS_OUT, faction=faction) for faction in left_out]
    return replace(war, open_games=(*war.open_games, *games), pairings=remembered), events


def _best_pairs(war: War, rules: Ruleset, free: Sequence[str], turn: int) -> tuple[Pair, ...]:
    """Tries every way, which for 12 factions is a few hundred steps. The first of equals wins."""
    rows = scoring.standings(rules.board, war.factions, war.control, rules.options, war.earned)
    score = {row.faction: row.score for row in rows}

    @cache
    def best(left: tuple[str, ...]) -> tuple[Cost, tuple[Pair, ...]]:
        if not left:
            return (0, 0, 0, 0), ()
        one, rest, past = left[0], left[1:], war.pairings.get(left[0], Pairings())
        cost, pairs = best(rest)
        ways = [(_sum(cost, (1, past.sat_out, 0, 0)), pairs)]
        for other in (each for each in rest if not _open_allies(war, one, each)):
            cost, pairs = best(tuple(each for each in rest if each != other))
            repeat = max(0, past.met.get(other, -LATELY) + LATELY - turn)
            own = 0, 0, repeat**2, (score[one] - score[other]) ** 2
            ways.append((_sum(cost, own), ((min(one, other), max(one, other)), *pairs)))
        return min(ways, key=lambda way: way[0])

    return best(tuple(free))[1]


def _open_allies(war: War, one: str, other: str) -> bool:
    """Secret ones are paired like any others, or the pairing would give them away."""
    return bool((pact := war.pact_between(one, other)) and pact.open and pact.binds)


def _sum(one: Cost, other: Cost) -> Cost:
    return one[0] + other[0], one[1] + other[1], one[2] + other[2], one[3] + other[3]
