"""Checks the house's card set for Warrior Duels, and has the bot play each deck in turn."""

import argparse
import statistics
import sys
from collections import Counter
from dataclasses import dataclass
from itertools import cycle, islice, permutations

from battles.games.dice import Cup
from battles.games.protocol import Step
from campaigns.rules.errors import BadInput

try:
    from battles.games.warrior_duels_house import GAME
    from battles.games.warrior_duels_house.cards import SET
    from battles.games.warrior_duels_house.turns import Choose
except BadInput as bad_set:
    sys.exit(bad_set.message)

NAMES = ("Ann", "Bo")


@dataclass(frozen=True)
class Result:
    winner: str
    loser: str
    first_won: bool
    turns: int


def play(warriors: tuple[str, str], seed: str) -> Result:
    dice = Cup(seed)
    duel = GAME.start(Step(0, NAMES, dice))
    for player, warrior in enumerate(warriors):
        Choose(warrior=warrior).play(duel, Step(player, NAMES, dice))
    assert duel.go is not None
    first = duel.go.player
    while (outcome := GAME.outcome(duel)) is None:
        player = duel.go.player
        GAME.bot(GAME.briefing(duel, player), dice).play(duel, Step(player, NAMES, dice))
    [winner] = outcome.winners
    return Result(warriors[winner], warriors[1 - winner], winner == first, duel.go.turn)


def tournament(games: int, seed: str) -> list[Result]:
    pairs = islice(cycle(permutations(SET.warriors, 2)), games)
    return [play((one, other), f"{seed}-{number}") for number, (one, other) in enumerate(pairs)]


def report(results: list[Result]) -> str:
    wins, losses = Counter(each.winner for each in results), Counter(each.loser for each in results)
    rows = [
        f"| {card.name} | {card.faction} | {wins[key] / (wins[key] + losses[key]):.1%} |"
        for key, card in SET.warriors.items()
        if wins[key] + losses[key]
    ]
    turns = [each.turns for each in results]
    summary = (
        f"The first player wins {statistics.mean(each.first_won for each in results):.1%}."
        f" The median game has {statistics.median(turns):g} turns each,"
        f" {statistics.mean(n <= 12 for n in turns):.1%} end within 12,"
        f" and the longest has {max(turns)}."
    )
    return "\n".join(["| Warrior | Faction | Wins |", "|---|---|---|", *rows, "", summary])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    print(report(tournament(max(1, options.games), options.seed)))


if __name__ == "__main__":
    main()
