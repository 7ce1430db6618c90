"""Carrying out what a card says, and moving cards between the piles."""

from collections.abc import Iterable
from typing import assert_never

from battles.games.protocol import Step
from battles.games.warrior_duels.body import Attribute, after_loss, lost, worded
from battles.games.warrior_duels.penalties import lose_at_random
from battles.games.warrior_duels.state import LAST_CARD_PENALTY, MOST_POINTS, rival
from battles.games.warrior_duels_house import vocabulary as words
from battles.games.warrior_duels_house.state import Due, Duel, Go, Warrior
from campaigns.rules.words import counted


def carry_out(
    effects: Iterable[words.AnyEffect], duel: Duel, go: Go, player: int, step: Step
) -> None:
    for effect in effects:
        if not duel.decided:
            _carry_out(effect, duel, go, player, step)


def _carry_out(effect: words.AnyEffect, duel: Duel, go: Go, player: int, step: Step) -> None:
    warrior, name = duel.warriors[player], step.names[player]
    other, other_name = duel.warriors[rival(player)], step.names[rival(player)]
    match effect:
        case words.Gain():
            if effect.attribute:
                gain(warrior, effect.attribute, effect.points, name, step)
            else:
                warrior.to_gain += effect.points
        case words.Lose():
            step.say(f"{name} loses {_lose(warrior, effect.attribute, effect.points, step)}.")
        case words.Harm():
            step.say(f"{other_name} loses {_lose(other, effect.attribute, effect.points, step)}.")
        case words.Draw():
            draw(warrior, min(effect.cards, warrior.to_draw), name, step)
        case words.Discard():
            _owe(warrior, "chosen", effect.cards)
        case words.ForceDiscard():
            _owe(other, effect.family, effect.cards)
        case words.MoreActions():
            go.combat += effect.actions
        case words.NextAttack():
            go.next_damage += effect.damage
            go.next_traits = sorted({*go.next_traits, *effect.traits})
        case words.Aim():
            warrior.aim = list(effect.areas)
        case words.Boost():
            if other.incoming:
                link = step.dice.roll(len(other.incoming))
                other.incoming[link - 1].damage += effect.damage
                step.say(f"{name}’s attack {link} does +{effect.damage}.")
        case words.RemoveVenue():
            discard_venue(duel, step)
        case _:
            assert_never(effect)


def gain(warrior: Warrior, attribute: Attribute, points: int, name: str, step: Step) -> None:
    level = min(MOST_POINTS, warrior.points[attribute] + points)
    warrior.points = warrior.points | {attribute: level}
    step.say(f"{name} gains {points} {attribute.title()}.")


def deal(warrior: Warrior, step: Step) -> None:
    warrior.hand.append(warrior.deck.pop(step.dice.roll(len(warrior.deck)) - 1))


def draw(warrior: Warrior, cards: int, name: str, step: Step) -> None:
    if cards:
        step.say(f"{name} draws {counted(cards, 'card')}.")
    for _ in range(cards):
        deal(warrior, step)
        if not warrior.deck:
            loss = lose_at_random(warrior, LAST_CARD_PENALTY, step)
            warrior.deck, warrior.discards = sorted(warrior.discards), []
            step.say(f"That was the last card: {name} loses {loss}, and reshuffles the discards.")


def discard(warrior: Warrior, card: str) -> None:
    warrior.hand.remove(card)
    warrior.discards.append(card)


def discard_venue(duel: Duel, step: Step) -> None:
    if venue := duel.venue:
        duel.warriors[venue.owner].discards.append(venue.card)
        step.say(f"{venue.printed.name} leaves play.")
        duel.venue = None


def reward_discards(warrior: Warrior, go: Go, cards: int) -> None:
    """Counts cards that were discarded by choice, for the warrior whose ability that is."""
    ability = warrior.printed.ability
    if isinstance(ability, words.Thrift):
        warrior.ability += cards
        if warrior.ability >= ability.cards and not go.used_ability:
            warrior.ability -= ability.cards
            warrior.to_gain += 1
            go.used_ability = True


def _owe(warrior: Warrior, due: Due, cards: int) -> None:
    warrior.due = [*warrior.due, *[due] * cards][: len(warrior.hand)]


def _lose(warrior: Warrior, attribute: Attribute | None, points: int, step: Step) -> str:
    if attribute is None:
        return lose_at_random(warrior, points, step)
    before = warrior.points
    warrior.points = after_loss(before, attribute, points)
    return worded(lost(before, warrior.points))
