"""A player's own hand, with what each card would do now. Nobody else is sent it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from battles.games.warrior_duels_house import playable
from battles.games.warrior_duels_house.cards import SET, AttackCard, DefenceCard
from battles.games.warrior_duels_house.faces import Face, face
from battles.games.warrior_duels_house.state import Duel, Go, Warrior
from battles.games.warrior_duels_house.vocabulary import AnyEffect, Family, Lose

Border = Literal["ready", "weaker", "dead", "idle"]
"""The book's green, yellow, red and none."""


@dataclass(frozen=True)
class Answer:
    """What a defence would do if it were played on one attack."""

    link: int
    stops: int | None
    """None is a guess at a concealed attack."""
    also_stops: int
    """Of the later attacks that are face up."""


@dataclass(frozen=True)
class Held:
    face: Face
    copies: int
    border: Border
    playable: bool
    why_not: str
    cost: int
    damage: int | None
    answers: tuple[Answer, ...]
    may_discard: bool
    fatal: bool
    """Its price is the warrior's last point."""


def hand_of(duel: Duel, go: Go, player: int) -> tuple[Held, ...]:
    copies = Counter(duel.warriors[player].hand)
    order = sorted(copies, key=lambda card: (get_args(Family).index(face(card).family), card))
    return tuple(_held(duel, go, player, card, copies[card]) for card in order)


def is_fatal(warrior: Warrior, effects: Iterable[AnyEffect]) -> bool:
    price = sum(effect.points for effect in effects if isinstance(effect, Lose))
    return price >= sum(warrior.points.values())


def _held(duel: Duel, go: Go, player: int, key: str, copies: int) -> Held:
    card, warrior, own_turn = SET.cards[key], duel.warriors[player], go.player == player
    obstacle = next(playable.to_card(duel, go, card), None) if own_turn else None
    may_play = own_turn and obstacle is None
    border: Border = "ready" if may_play else "idle"
    if card.unmet(warrior.points):
        border = "weaker" if isinstance(card, AttackCard) else "dead"
    return Held(
        face=face(key),
        copies=copies,
        border=border,
        playable=may_play,
        why_not=obstacle.short if obstacle else "",
        cost=playable.cost(warrior, card),
        damage=playable.damage(duel, player, card) if isinstance(card, AttackCard) else None,
        answers=_answers(warrior, go, card) if may_play and isinstance(card, DefenceCard) else (),
        may_discard=own_turn and _may_discard(warrior, go, key),
        fatal=is_fatal(warrior, card.effects),
    )


def _answers(warrior: Warrior, go: Go, card: DefenceCard) -> tuple[Answer, ...]:
    stopped = {
        link: None if after.concealed else warrior.incoming[link - 1].through - after.through
        for link, after in playable.met_by(go, card, warrior.incoming, 1).items()
    }
    return tuple(
        Answer(link, stops, sum(more or 0 for later, more in stopped.items() if later > link))
        for link, stops in stopped.items()
    )


def _may_discard(warrior: Warrior, go: Go, key: str) -> bool:
    if warrior.due:
        return key in warrior.may_discard
    return not (warrior.to_gain or go.discarded_dead_card) and playable.is_dead(
        warrior, SET.cards[key]
    )
