"""What may be played now, and what it would do. The moves and the hand's borders both ask here."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import assert_never

from battles.games.warrior_duels.body import AREA_NAMES, in_order, place, worded
from battles.games.warrior_duels.defending import BARS, barring
from battles.games.warrior_duels.state import MOST_ATTACKS
from battles.games.warrior_duels_house.cards import (
    SET,
    AttackCard,
    Card,
    DefenceCard,
    TacticCard,
    VenueCard,
)
from battles.games.warrior_duels_house.state import Attack, Duel, Go, Warrior
from battles.games.warrior_duels_house.vocabulary import (
    Active,
    AnyEffect,
    AttackAnywhere,
    AttackTrait,
    Boost,
    FreeBlocks,
    RemoveVenue,
    Riposte,
)


@dataclass(frozen=True)
class Obstacle:
    rule: str
    why: str
    short: str = ""
    """For the foot of a card."""


def to_any_play(warrior: Warrior) -> Iterator[Obstacle]:
    if warrior.to_gain:
        yield Obstacle("Card effects", "first choose the attribute that gains.")
    if warrior.due:
        yield Obstacle("Card effects", "first discard what is due.")


def to_card(duel: Duel, go: Go, card: Card) -> Iterator[Obstacle]:
    warrior = duel.warriors[go.player]
    if not isinstance(card, AttackCard) and (unmet := card.unmet(warrior.points)):
        yield Obstacle("Requirements", f"{card.name} needs {worded(unmet)}.", "Dead")
    yield from to_any_play(warrior)
    if card.family == "tactical" and not go.tactical:
        yield Obstacle("Tactical actions", "you have none left.", "No action")
    if (price := cost(warrior, card)) > go.combat:
        why = f"{card.name} costs {price}, and you have {go.combat or 'none'} left."
        yield Obstacle("Combat actions", why, "Needs 2 actions" if go.combat == 1 else "No action")
    match card:
        case AttackCard():
            yield from _to_attack(duel, go, card)
        case DefenceCard():
            yield from _to_defence(warrior, go, card)
        case VenueCard():
            if duel.venue_is_fresh:
                why = "a venue cannot be replaced until it has been in play for one complete turn."
                yield Obstacle("Venues", why, "Venue is new")
        case TacticCard():
            yield from _to_effects(duel, go, card.effects)
        case _:
            assert_never(card)


def to_ability(duel: Duel, go: Go) -> Iterator[Obstacle]:
    warrior = duel.warriors[go.player]
    ability = warrior.printed.ability
    if not isinstance(ability, Active):
        yield Obstacle("Abilities", "yours works by itself.")
        return
    yield from to_any_play(warrior)
    if go.used_ability or warrior.ability == ability.uses:
        why = "yours is spent for this turn." if go.used_ability else "yours is spent."
        yield Obstacle("Abilities", why)
    yield from _to_effects(duel, go, ability.effects)


def to_meeting(go: Go, card: DefenceCard, link: int, attack: Attack) -> Iterator[Obstacle]:
    """Nothing here depends on what a concealed attack is."""
    if link < go.defended_up_to:
        why = f"you have defended attack {go.defended_up_to}, and cannot go back to attack {link}."
        yield Obstacle("Order of defence", why)
    if attack.concealed:
        return
    for trait in barring(attack.traits, card.type):
        yield Obstacle(BARS[trait][1], f"attack {link} {BARS[trait][2]}.")
    if not set(card.zones) & set(attack.printed.zones) - set(attack.met):
        why = f"{card.name} covers nothing of attack {link} that is still open."
        yield Obstacle("Valid defence", why)


def met_by(go: Go, card: DefenceCard, chain: list[Attack], first: int) -> dict[int, Attack]:
    """By link, each attack from `first` on that the card meets, as it would then stand."""
    return {
        link: _after(attack, card)
        for link, attack in enumerate(chain, 1)
        if link >= first and not any(to_meeting(go, card, link, attack))
    }


def is_dead(warrior: Warrior, card: Card) -> bool:
    """A hand with no attack could otherwise stay full for ever."""
    unarmed = all(SET.cards[each].family != "attack" for each in warrior.hand)
    return unarmed or bool(card.unmet(warrior.points))


def is_free(warrior: Warrior, card: Card) -> bool:
    ability = warrior.printed.ability
    left = isinstance(ability, FreeBlocks) and warrior.ability < ability.uses
    return left and card.type == "block"


def cost(warrior: Warrior, card: Card) -> int:
    return 0 if is_free(warrior, card) else card.cost


def damage(duel: Duel, player: int, card: AttackCard) -> int:
    warrior, venue, go = duel.warriors[player], duel.venue, duel.go
    total = (card.lower_damage or 0) if card.unmet(warrior.points) else card.damage
    if venue and venue.serves(player) and venue.printed.area in (None, card.area):
        total += venue.printed.bonus
    if go and go.player == player:
        total += go.next_damage
        if isinstance(ability := warrior.printed.ability, Riposte):
            total += ability.damage if go.defended and not go.attacked else 0
    return total


def traits(go: Go, card: AttackCard) -> list[AttackTrait]:
    return sorted({*card.traits, *go.next_traits})


def _after(attack: Attack, card: DefenceCard) -> Attack:
    barred = barring(attack.traits, card.type)
    met = attack.met if barred else in_order({*attack.met, *card.zones})
    return attack.model_copy(update={"met": met, "defences": attack.defences + 1})


def _to_attack(duel: Duel, go: Go, card: AttackCard) -> Iterator[Obstacle]:
    warrior = duel.warriors[go.player]
    if len(duel.made_by(go.player)) == MOST_ATTACKS:
        yield Obstacle("Attacks", f"a chain holds {MOST_ATTACKS} at most.", "Chain is full")
    if "concealed" in traits(go, card):
        return  # The book lets it be illegal, and a limit would tell the rival where it goes.
    if warrior.aim and card.area not in warrior.aim:
        areas = " or ".join(AREA_NAMES[area] for area in warrior.aim)
        yield Obstacle("Card effects", f"your next attack must go to the {areas}.", "Wrong area")
    free = go.attacked or isinstance(warrior.printed.ability, AttackAnywhere)
    if not free and (both := [zone for zone in card.zones if zone in go.defended]):
        why = f"your first attack cannot go to {place(both)}, which you just defended."
        yield Obstacle("Areas just defended", why, "Just defended")


def _to_defence(warrior: Warrior, go: Go, card: DefenceCard) -> Iterator[Obstacle]:
    if not any(attack.concealed or attack.through for attack in warrior.incoming):
        yield Obstacle("Defence", "there is no attack to defend against.", "Nothing to stop")
    if go.attacked:
        yield Obstacle("Defence phase", "every defence comes before your attacks.", "Too late")
    if not met_by(go, card, warrior.incoming, 1):
        yield Obstacle("Valid defence", f"{card.name} can meet none of these attacks.", "No use")


def _to_effects(duel: Duel, go: Go, effects: Iterable[AnyEffect]) -> Iterator[Obstacle]:
    for effect in effects:
        if isinstance(effect, RemoveVenue) and not duel.venue:
            yield Obstacle("Venues", "there is none in play.", "No venue")
        if isinstance(effect, Boost) and not duel.made_by(go.player):
            yield Obstacle("Attacks", "you have made none this turn.", "Attack first")
