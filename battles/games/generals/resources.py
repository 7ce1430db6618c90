"""A HOUSE-MADE deck. The rulebook lists no resource cards, and names only the Champion."""

from collections.abc import Callable
from dataclasses import dataclass

from battles.games.generals.state import Drawn, Field, Piece
from battles.games.generals.troops import Kind, Stat
from battles.games.protocol import Step

Effect = Callable[[Field, Piece, Step], None]


@dataclass(frozen=True)
class Card:
    name: str
    copies: int
    text: str
    effect: Effect
    personal: bool = True
    """It acts on the follower that drew it, and so does nothing to a General."""
    drawback: bool = False


def _becomes(kind: Kind) -> Effect:
    return lambda field, piece, step: piece.become(kind)


def _gains(stat: Stat, amount: int) -> Effect:
    return lambda field, piece, step: piece.gain(stat, amount)


def _heal(field: Field, piece: Piece, step: Step) -> None:
    for follower in field.followers_of(piece.owner):
        follower.health = follower.full_health


def _reinforce(field: Field, piece: Piece, step: Step) -> None:
    if free := field.free_starting_squares(piece.owner):
        field.enlist(piece.owner, "grunt", free[-1]).done = True


def _guard(field: Field, piece: Piece, step: Step) -> None:
    next(each for each in field.pieces_of(piece.owner) if each.kind == "general").gain("health", 2)


def _pitfall(field: Field, piece: Piece, step: Step) -> None:
    piece.health -= 2
    if piece.health <= 0:
        step.say(f"{step.name}’s {piece.name} dies in the pit.")
        field.kill(piece, step)


def _fever(field: Field, piece: Piece, step: Step) -> None:
    for follower in field.followers_of(piece.owner):
        follower.health = max(1, follower.health - 1)


CARDS = {
    card.name: card
    for card in (
        Card("Champion", 1, "This follower becomes a Champion.", _becomes("champion")),
        Card("Whetstone", 2, "This follower gains 1 Damage.", _gains("damage", 1)),
        Card("Fresh Horse", 2, "This follower gains 1 Movement.", _gains("movement", 1)),
        Card("Plate Armour", 2, "This follower gains 2 Health.", _gains("health", 2)),
        Card("Surgeon", 1, "All of your followers are healed.", _heal, personal=False),
        Card("Levy", 1, "A Grunt joins you on a free starting square.", _reinforce, personal=False),
        Card("Bodyguard", 1, "Your General gains 2 Health.", _guard, personal=False),
        Card("Pitfall", 1, "This follower takes 2 damage.", _pitfall, drawback=True),
        Card("Disgrace", 1, "This follower becomes a Grunt.", _becomes("grunt"), drawback=True),
        Card(
            "Camp Fever",
            1,
            "Each of your followers loses 1 Health, but none dies.",
            _fever,
            personal=False,
            drawback=True,
        ),
    )
}


def enter(field: Field, piece: Piece, square: str, step: Step) -> None:
    """Puts a piece on a square, and if that is a rival's resource square, draws for it."""
    piece.square = square
    if square not in field.rival_resources(piece.owner) or len(field.standing()) < 2:
        return
    field.deck = field.deck or [card.name for card in CARDS.values() for _ in range(card.copies)]
    card = CARDS[step.dice.pick(field.deck)]
    field.deck.remove(card.name)
    field.drawn = Drawn(player=piece.owner, card=card.name)
    step.say(f"{step.name}’s {piece.name} draws {card.name}. {card.text}")
    if card.personal and piece.kind == "general":
        step.say("A General is not a follower, so the card does nothing.")
    else:
        card.effect(field, piece, step)
