"""Points lost at random."""

from typing import Protocol

from battles.games.protocol import Step
from battles.games.warrior_duels.body import Points, after_point, lost, standing, worded
from battles.games.warrior_duels.state import LAST_CARD_PENALTY, Duel


class AnyWarrior(Protocol):
    points: Points
    dead_cards: int


def lose_at_random(warrior: AnyWarrior, points: int, step: Step) -> str:
    """Returns the loss in words."""
    before = warrior.points
    for _ in range(min(points, sum(before.values()))):
        warrior.points = after_point(warrior.points, step.dice.pick(standing(warrior.points)))
    return worded(lost(before, warrior.points))


def count_dead_card(warrior: AnyWarrior, step: Step) -> None:
    warrior.dead_cards = (warrior.dead_cards + 1) % 2
    if warrior.dead_cards:
        step.say(f"{step.name} discards a dead card. The next will cost a point.")
    else:
        loss = lose_at_random(warrior, 1, step)
        step.say(f"{step.name} discards a second dead card, and loses {loss}.")


def renew_empty_deck(duel: Duel, player: int, step: Step) -> None:
    warrior = duel.warriors[player]
    if warrior.piles["deck"]:
        return
    loss = lose_at_random(warrior, LAST_CARD_PENALTY, step)
    warrior.piles["deck"], warrior.piles["discards"] = warrior.piles["discards"], 0
    step.say(
        f"That was the last card: {step.names[player]} loses {loss}, "
        "and shuffles the discards into a new deck."
    )
